import { build } from "esbuild";
import type { Target } from "../target";
import { MODE_NAMES, readNames } from "./contents";
import { messageOf, quote, suggest, UserError } from "./errors";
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
    logLevel: "silent",
  });
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- a module cannot use `with`
  const load = new Function(
    "device",
    `with (device) { ${outputFiles[0].text} } return loaded.target;`,
  );
  return (load as (device: object) => Target)(NO_DEVICE);
}

/** A fault in the board's file is a UserError, so that it stops nothing but that board. */
export async function loadTarget(name: string): Promise<Target> {
  const id = name.trim().toLowerCase();
  if (!boardIds().includes(id))
    throw new UserError(`Unknown board ${quote(name)}. ${suggest(name, boardIds())}`);
  try {
    const target = await readTarget(id);
    if (target?.id !== id) throw new Error(`it must export a \`target\` whose id is "${id}"`);
    if (target.modes !== "all") readNames("mode", target.modes, MODE_NAMES);
    return target;
  } catch (error) {
    throw new UserError(`firmware/boards/${id}.ts cannot be read: ${messageOf(error)}`);
  }
}

export interface Outcomes<T> {
  done: T[];
  /** Why each of the other boards failed. */
  faults: string[];
}

/** Does the work for each file in firmware/boards, with the handhelds first. */
export async function forEachBoard<T>(work: (target: Target) => T): Promise<Outcomes<T>> {
  const faults = new Map<string, string[]>();
  async function attempt<R>(id: string, action: () => R | Promise<R>): Promise<R[]> {
    try {
      return [await action()];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      faults.set(error.message, [...(faults.get(error.message) ?? []), id]);
      return [];
    }
  }
  const loaded = await Promise.all(boardIds().map((id) => attempt(id, () => loadTarget(id))));
  const done: T[] = [];
  for (const target of loaded.flat().sort((a, b) => +!a.models.length - +!b.models.length))
    done.push(...(await attempt(target.id, () => work(target))));
  // A fault in the game itself is the same for every board, and is told once.
  return {
    done,
    faults: [...faults].map(([fault, ids]) => `Left out ${ids.join(", ")}:\n${fault}`),
  };
}

/** The boards whose files can be read. It warns of any other. */
export async function loadTargets(): Promise<Target[]> {
  const { done, faults } = await forEachBoard((target) => target);
  for (const fault of faults) console.error(fault);
  return done;
}
