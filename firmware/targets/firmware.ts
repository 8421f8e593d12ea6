// A built game, as the command and the page both handle it.
import { cellCount } from "../../src/engine/arena";
import { GameWord } from "../../src/engine/game-words";
import { Level as Field, LEVELS_NAME } from "../../src/engine/packed-levels";
import { quote, UserError } from "../formats/errors";
import { isPuzzle, LIMITS, type Level } from "../formats/level/format";
import { packLevels, recordsIn, withOwnLevels } from "../formats/level/pack";
import { PUZZLES } from "../formats/names";
import { BOOK_NAMES, LEVELS_FILES, PUZZLES_NAME, SAVE_SLOTS, type Files } from "../formats/storage";
import { hasSpareStorage } from "./budgets";
import { carriesCampaign, featuresOf, modesOf, usesLevels } from "./contents";
import { fits } from "./level-fit";
import type { Target } from "./target";

export interface Firmware {
  target: Target;
  files: Files;
  /** A ProgramMap, as JSON. */
  map: string;
}

/** Whether a build has a mode in which a level of the player's own could be played. */
export const takes = (level: Level, target: Target): boolean =>
  isPuzzle(level) ? modesOf(target).includes(PUZZLES) : usesLevels(target);

/** The same firmware with the player's own levels after the campaign, and their puzzles after the built-in ones. */
export function withLevels<T extends Firmware>(firmware: T, campaign: Level[], given: Level[]): T {
  const { target } = firmware;
  const own = given.filter((level) => takes(level, target));
  if (own.length > LIMITS.own)
    throw new UserError(`A device takes at most ${LIMITS.own} levels of your own.`);
  const misfit = own.find((level) => !fits(level, target));
  if (misfit)
    throw new UserError(`The level ${quote(misfit.name)} is too large for ${target.name}.`);
  const files = { ...firmware.files };
  if (usesLevels(target))
    files[LEVELS_NAME] = packLevels(
      carriesCampaign(target) ? campaign : [],
      own.filter((level) => !isPuzzle(level)),
    );
  if (files[PUZZLES_NAME])
    files[PUZZLES_NAME] = withOwnLevels(files[PUZZLES_NAME], own.filter(isPuzzle));
  return { ...firmware, files };
}

/** For a mode's own state, and for the notes and the names of the sections. */
const OWN_WORDS = 4;
const CONTENTS_BYTES = 400;
/** Room for some sixty records with the totals; and for the stars of 32 levels. */
const RECORDS_BYTES = 600;
const STARS_BYTES = 280;
/** Few games have more. */
const USUAL_TURNS = 256;

/** Those of the largest arena that any mode has, or any level among the files; with no files, that the board can show. */
function mostCells({ display }: Target, files?: Files): number {
  const tile = Math.min(...display.tiles);
  const across = (limit: number, pixels: number) => Math.min(limit, Math.floor(pixels / tile));
  const levels = files
    ? LEVELS_FILES.flatMap((name) => (files[name] ? recordsIn(files[name]) : [])).map((record) =>
        cellCount(record[Field.Width], record[Field.Height]),
      )
    : [cellCount(across(LIMITS.columns, display.width), across(LIMITS.rows, display.height))];
  return Math.max(cellCount(display.columns, display.rows), ...levels);
}

/** The size to leave room for of each file that the game writes. One with records takes any book in, and erases it. */
export function savesOf(target: Target, files?: Files): Record<string, number> {
  const gameBytes = 4 * (GameWord.Count + OWN_WORDS) + mostCells(target, files);
  const hasRecords = featuresOf(target).includes("records");
  const otherGames = hasSpareStorage(target) ? 2 * modesOf(target).length : 0;
  const size =
    CONTENTS_BYTES +
    (hasRecords ? RECORDS_BYTES : 0) +
    (featuresOf(target).includes("stars") ? STARS_BYTES * (hasSpareStorage(target) ? 3 : 1) : 0) +
    (gameBytes + target.turns) +
    otherGames * (gameBytes + USUAL_TURNS);
  return Object.fromEntries([
    ...SAVE_SLOTS.map((name) => [name, size] as const),
    ...(hasRecords ? BOOK_NAMES : []).map((name) => [name, 0] as const),
  ]);
}
