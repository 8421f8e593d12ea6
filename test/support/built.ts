// Each board's build, as the source now stands.
import { firmwareFor } from "../../firmware/build/cache";
import type { Built } from "../../firmware/build/dist";
import type { Config } from "../../firmware/formats/config";
import type { Files } from "../../firmware/formats/storage";
import { withChoice } from "../../firmware/targets/contents";
import { loadTarget } from "../../firmware/targets/load";
import { addTarget, targetOf, USUAL_BUILDS } from "./targets";

export * from "./targets";

const builds = new Map<string, Built>();
for (const name of USUAL_BUILDS) builds.set(name, await firmwareFor(targetOf(name)));

export const buildOf = (name: string) => builds.get(name)!;

/** Builds the board that a config describes. From then on it goes by `id`, as the others go by theirs. */
export async function addDiy(id: string, config: Config): Promise<string> {
  const built = await firmwareFor(withChoice(await loadTarget("diy", config), config));
  builds.set(id, { ...built, target: { ...built.target, id } });
  addTarget(buildOf(id).target);
  return id;
}

/** A copy, which a test may change. */
export function builtFiles(name: string): Files {
  const files = Object.entries(buildOf(name).files);
  return Object.fromEntries(files.map(([file, bytes]) => [file, new Uint8Array(bytes)]));
}
