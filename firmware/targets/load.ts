import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { boardIds, ownPath } from "../disk/paths";
import { messageOf, quote, suggest, UserError } from "../formats/errors";
import { MODE_NAMES, readNames } from "../formats/names";
import type { Target } from "./target";

const pathOf = (id: string) => `firmware/targets/boards/${id}.ts`;

/** A module is loaded once under each name, so the name says when the file was last saved. */
async function readTarget(id: string): Promise<Target | undefined> {
  const path = ownPath(pathOf(id));
  const url = `${pathToFileURL(path).href}?saved=${statSync(path).mtime.getTime()}`;
  return ((await import(url)) as { target?: Target }).target;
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
    throw new UserError(`${pathOf(id)} cannot be read: ${messageOf(error)}`);
  }
}

export interface Outcomes<T> {
  done: T[];
  /** Why each of the other boards failed. */
  faults: string[];
}

/** Does the work for each file in firmware/boards, with the handhelds first. */
export async function forEachBoard<T>(
  work: (target: Target) => T | Promise<T>,
): Promise<Outcomes<T>> {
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
