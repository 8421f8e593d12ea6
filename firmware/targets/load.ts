import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readCampaigns } from "../disk/level-files";
import { boardIds, ownPath } from "../disk/paths";
import type { Duty } from "../disk/setup-file";
import { CONFIG_NAME, type Config } from "../formats/config";
import { messageOf, quote, suggest, UserError } from "../formats/errors";
import { MODE_NAMES, readNames } from "../formats/names";
import { DIY, diyTarget } from "./diy";
import type { Target } from "./target";

const pathOf = (id: string) => `firmware/targets/boards/${id}.ts`;

/** A module is loaded once under each name, so the name says when the file was last saved. */
async function readTarget(id: string): Promise<Target | undefined> {
  const path = ownPath(pathOf(id));
  const url = `${pathToFileURL(path).href}?saved=${statSync(path).mtime.getTime()}`;
  return ((await import(url)) as { target?: Target }).target;
}

async function describedTarget({ diy, folder = "." }: Config): Promise<Target> {
  if (!diy)
    throw new UserError(
      `The board diy needs a "diy" section in ${CONFIG_NAME}. \`adder init\` writes one.`,
    );
  const path = diy.screen.setup ?? diy.setup;
  const duties: Duty[] = diy.screen.setup ? ["ready"] : [];
  if (!diy.joystick && !diy.buttons?.left) duties.push("press");
  const setup = path && (await import("../disk/setup-file")).readSetup(path, folder, duties);
  return diyTarget(diy, readCampaigns(), setup);
}

/** The boards that there are, with that config. */
export const boardsOf = ({ diy }: Config): string[] => boardIds().filter((id) => diy ?? id !== DIY);

/** A fault in the board's file is a UserError, so that it stops nothing but that board. */
export async function loadTarget(name: string, config: Config = {}): Promise<Target> {
  const id = name.trim().toLowerCase();
  if (!boardIds().includes(id))
    throw new UserError(`Unknown board ${quote(name)}. ${suggest(name, boardIds())}`);
  if (id === DIY) return describedTarget(config);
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
  config: Config = {},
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
  const loaded = await Promise.all(
    boardsOf(config).map((id) => attempt(id, () => loadTarget(id, config))),
  );
  const done: T[] = [];
  for (const target of loaded
    .flat()
    .sort((a, b) => +(a.start === "prompt") - +(b.start === "prompt")))
    done.push(...(await attempt(target.id, () => work(target))));
  // A fault in the game itself is the same for every board, and is told once.
  return {
    done,
    faults: [...faults].map(([fault, ids]) => `Left out ${ids.join(", ")}:\n${fault}`),
  };
}

/** The boards whose files can be read. It warns of any other. */
export async function loadTargets(config?: Config): Promise<Target[]> {
  const { done, faults } = await forEachBoard((target) => target, config);
  for (const fault of faults) console.error(fault);
  return done;
}
