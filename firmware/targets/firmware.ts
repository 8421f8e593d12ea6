// A built game, as the command and the page both handle it.
import { GAME_END } from "../../src/app/save-format";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { quote, UserError } from "../formats/errors";
import { LIMITS, type Level } from "../formats/level/format";
import { packLevels } from "../formats/level/pack";
import { BOOK_SLOTS, GAME_SLOTS, type Files } from "../formats/storage";
import { carriesCampaign, featuresOf, usesLevels } from "./contents";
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

/** In bytes: with a full log, in the largest arena that the board can show. */
function largestSave({ display, turns }: Target): number {
  const tile = Math.min(...display.tiles);
  const columns = Math.max(
    Math.min(LIMITS.columns, Math.floor(display.width / tile)),
    display.columns,
  );
  const rows = Math.max(Math.min(LIMITS.rows, Math.floor(display.height / tile)), display.rows);
  return GAME_END + (columns + 1) * (rows + 2) + turns;
}

/** Room for some sixty records. */
const BOOK_BYTES = 512;

/** The size to leave room for of each file that the game writes. */
export function savesOf(target: Target): Record<string, number> {
  const books = featuresOf(target).includes("records") ? BOOK_SLOTS : [];
  return Object.fromEntries([
    ...GAME_SLOTS.map((name) => [name, largestSave(target)] as const),
    ...books.map((name) => [name, BOOK_BYTES] as const),
  ]);
}
