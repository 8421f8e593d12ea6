// Each board's build, as the source now stands.
import { firmwareFor } from "../../firmware/build/cache";
import type { Config } from "../../firmware/formats/config";
import type { Feature } from "../../firmware/formats/names";
import type { Files } from "../../firmware/formats/storage";
import { featuresOf } from "../../firmware/targets/contents";
import { loadTarget, loadTargets } from "../../firmware/targets/load";

export const TARGETS = await loadTargets();
export const BOARDS = TARGETS.map((target) => target.id);
export const HANDHELDS = TARGETS.filter((target) => target.models.length).map(
  (target) => target.id,
);
export const having = (feature: Feature) =>
  TARGETS.filter((target) => featuresOf(target).includes(feature)).map(({ id }) => id);
export const WATCHES = TARGETS.filter((target) => target.start === "launcher").map(
  (target) => target.id,
);

const BUILDS = await Promise.all(TARGETS.map(firmwareFor));

export const buildOf = (id: string) => BUILDS.find(({ target }) => target.id === id)!;
export const targetOf = (id: string) => buildOf(id).target;

/** Builds the board that a config describes. From then on it goes by `id`, as the others go by theirs. */
export async function addDiy(id: string, config: Config): Promise<string> {
  const built = await firmwareFor(await loadTarget("diy", config));
  BUILDS.unshift({ ...built, target: { ...built.target, id } });
  return id;
}

/** A copy, which a test may change. */
export function builtFiles(id: string): Files {
  const files = Object.entries(buildOf(id).files);
  return Object.fromEntries(files.map(([name, bytes]) => [name, new Uint8Array(bytes)]));
}
