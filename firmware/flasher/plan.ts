// What an install would do, worked out before anything is changed.
import { quote, UserError } from "../formats/errors";
import { ownLevelsIn } from "../formats/level/pack";
import {
  isGameFile,
  HEADER_BYTES,
  INFO_NAME,
  only,
  OWN_LEVELS_FILES,
  type Files,
} from "../formats/storage";
import { savesOf, type Firmware } from "../targets/firmware";
import { surveyBoots, type Boots } from "./boot-programs";
import type { Device } from "./device";
import { refuseUnfit } from "./fitness";
import { matches } from "./remote-storage";

/** For each boot program: its part of the note, and of the draft. */
export const NOTE_BYTES = 360;

export interface Plan {
  /** The last of these starts the game. */
  write: Files;
  unchanged: string[];
  /** Those of `write` that the device has another of. */
  replace: string[];
  /** Files of an earlier install that this one does not use. */
  erase: string[];
  /** Its `foreign` programs are to be copied off the device and replaced. */
  boots: Boots;
  /** The player's own levels, by name. */
  levels: { added: string[]; kept: string[]; removed: string[] };
  /** What the owner would lose, in words. */
  losses: string[];
}

/** A file starts on a four-byte boundary. */
export const roomFor = (size: number) => size + HEADER_BYTES + 3;

/** Refuses if there is no room for the game and its saves. */
export async function planInstall(device: Device, firmware: Firmware): Promise<Plan> {
  const { target, files } = firmware;
  const { storage } = device;
  if (target.wiring) await refuseUnfit(device, target.wiring);
  const stats = await storage.stats();
  const present = Object.keys(stats);
  const found = await surveyBoots(device, stats);
  const boots = target.start === "boot" ? found : { ...found, foreign: [] };
  const erase = [...found.ours, ...present.filter((name) => isGameFile(name))].filter(
    (name) => !(name in files),
  );
  const displaced = boots.foreign.map(({ name }) => name);

  const names = Object.keys(files);
  const changed = new Set<string>();
  for (const name of names) if (!matches(stats[name], files[name])) changed.add(name);
  // Whatever starts the game is taken away first and put back last, if anything else is to change.
  if (changed.size + erase.length + displaced.length) changed.add(names.at(-1)!);

  let needed = displaced.length * NOTE_BYTES;
  for (const name of changed) needed += roomFor(files[name].length);
  const saves = savesOf(target, files);
  // A save may hold a game in a larger level, which this build no longer has.
  for (const [name, size] of Object.entries(saves))
    needed += roomFor(size && Math.max(size, stats[name]?.size ?? 0));
  needed -= await storage.room();
  for (const name of new Set([...changed, ...erase, ...displaced, ...Object.keys(saves)])) {
    if (stats[name]) needed -= stats[name].size + HEADER_BYTES;
  }
  if (needed > 0 && changed.size)
    throw new UserError(
      `Storage is full: Adder needs ${needed} more bytes, with room for its saves. Nothing was written.` +
        ` ${target.wiring ? 'A lower "budget"' : 'A shorter list of "modes"'} in the config makes a smaller game.`,
    );

  const going = OWN_LEVELS_FILES.filter((name) => changed.has(name) || erase.includes(name));
  const staying = only(
    OWN_LEVELS_FILES.filter((name) => !going.includes(name)),
    files,
  );
  const levels = compareLevels({ ...staying, ...(await storage.readAll(going, stats)) }, files);
  const losses = levels.removed.map(
    (name) => `The level ${quote(name)} will be removed from the device.`,
  );
  if (target.start === "prompt" && (erase.includes(INFO_NAME) || found.ours.length))
    losses.unshift(
      "The game on the device's own screen will be replaced by the one for a terminal.",
    );
  return {
    write: Object.fromEntries(
      names.filter((name) => changed.has(name)).map((name) => [name, files[name]]),
    ),
    unchanged: names.filter((name) => !changed.has(name)),
    replace: present.filter((name) => changed.has(name)),
    erase,
    boots,
    levels,
    losses,
  };
}

/** A level that has been edited counts as removed and added. */
function compareLevels(before: Partial<Files>, after: Partial<Files>): Plan["levels"] {
  const [old, fresh] = [before, after].map((files) =>
    OWN_LEVELS_FILES.flatMap((name) => (files[name] ? ownLevelsIn(files[name]) : [])),
  );
  const among = (levels: typeof old, wanted: boolean) => (level: (typeof old)[number]) =>
    levels.some(({ record }) => record === level.record) === wanted;
  const namesOf = (levels: typeof old) => levels.map(({ name }) => name);
  return {
    added: namesOf(fresh.filter(among(old, false))),
    kept: namesOf(fresh.filter(among(old, true))),
    removed: namesOf(old.filter(among(fresh, false))),
  };
}
