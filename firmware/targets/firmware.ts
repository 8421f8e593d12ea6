// A built game, as the command and the page both handle it.
import { GameWord } from "../../src/engine/game-words";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { quote, UserError } from "../formats/errors";
import { LIMITS, type Level } from "../formats/level/format";
import { packLevels } from "../formats/level/pack";
import { BOOK_NAMES, SAVE_SLOTS, type Files } from "../formats/storage";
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

/** The same firmware with the player's own levels after the campaign. */
export function withLevels<T extends Firmware>(firmware: T, campaign: Level[], own: Level[]): T {
  if (!usesLevels(firmware.target)) return firmware;
  if (own.length > LIMITS.own)
    throw new UserError(`A device takes at most ${LIMITS.own} levels of your own.`);
  const misfit = own.find((level) => !fits(level, firmware.target));
  if (misfit)
    throw new UserError(
      `The level ${quote(misfit.name)} is too large for ${firmware.target.name}.`,
    );
  const levels = packLevels(carriesCampaign(firmware.target) ? campaign : [], own);
  return { ...firmware, files: { ...firmware.files, [LEVELS_NAME]: levels } };
}

/** For a mode's own state, and for the notes and the names of the sections. */
const OWN_WORDS = 4;
const CONTENTS_BYTES = 400;
/** Room for some sixty records, with the stars and the totals. */
const RECORDS_BYTES = 800;
/** Few games have more. */
const USUAL_TURNS = 256;

/** In bytes: with a log of so many turns, in the largest arena that the board can show. */
function largestGame({ display }: Target, turns: number): number {
  const tile = Math.min(...display.tiles);
  const columns = Math.max(
    Math.min(LIMITS.columns, Math.floor(display.width / tile)),
    display.columns,
  );
  const rows = Math.max(Math.min(LIMITS.rows, Math.floor(display.height / tile)), display.rows);
  return 4 * (GameWord.Count + OWN_WORDS) + (columns + 1) * (rows + 2) + turns;
}

/** The size to leave room for of each file that the game writes. One with records takes any book in, and erases it. */
export function savesOf(target: Target): Record<string, number> {
  const hasRecords = featuresOf(target).includes("records");
  const otherGames = hasSpareStorage(target) ? 2 * modesOf(target).length : 0;
  const size =
    CONTENTS_BYTES +
    (hasRecords ? RECORDS_BYTES : 0) +
    largestGame(target, target.turns) +
    otherGames * largestGame(target, USUAL_TURNS);
  return Object.fromEntries([
    ...SAVE_SLOTS.map((name) => [name, size] as const),
    ...(hasRecords ? BOOK_NAMES : []).map((name) => [name, 0] as const),
  ]);
}
