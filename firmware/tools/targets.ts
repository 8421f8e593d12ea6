import { build } from "esbuild";
import type { Target } from "../target";
import { quote, suggest, UserError } from "./errors";
import { boardIds, ownPath } from "./paths";

/** Stands in for every global that Node lacks, such as `g` and `E`. */
const NO_DEVICE = new Proxy(
  {},
  { has: (_, name) => name !== "loaded" && !(name in globalThis), get: () => ({}) },
);

/** Reads a board file's `target`. Loading the file only defines things, so it needs no real device. */
async function readTarget(id: string): Promise<Target> {
  const { outputFiles } = await build({
    entryPoints: [ownPath("firmware/boards", `${id}.ts`)],
    external: ["Storage"],
    tsconfigRaw: {},
    bundle: true,
    globalName: "loaded",
    write: false,
  });
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- a module cannot use `with`
  const load = new Function(
    "device",
    `with (device) { ${outputFiles[0].text} } return loaded.target;`,
  );
  return (load as (device: object) => Target)(NO_DEVICE);
}

/** One for each file in firmware/boards, with the handhelds first. */
export async function loadTargets(): Promise<Target[]> {
  const targets = await Promise.all(boardIds().map(readTarget));
  return targets.sort((a, b) => +!a.models.length - +!b.models.length);
}

export function findTarget(targets: Target[], id: string): Target {
  const target = targets.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (target) return target;
  const ids = targets.map((candidate) => candidate.id);
  throw new UserError(`Unknown board ${quote(id)}. ${suggest(id, ids)}`);
}
