// A built game, as the command and the page both handle it.
import { SAVE_NAME } from "../../src/app/save-format";
import { LEVELS_NAME } from "../../src/engine/level";
import type { Target } from "../target";
import { usesLevels } from "./contents";
import { quote, UserError } from "./errors";
import { LIMITS, type Level } from "./level/level";
import { packLevels } from "./level/pack";
import { fits } from "./level/warnings";

export const APP_NAME = "adder.app.js";
/** The functions that a tick does not need. The program reads them from flash as it goes. */
export const COLD_NAME = "adder.cold.js";
/** Where each of them starts in that file, and where the last ends, as 16-bit words. */
export const INDEX_NAME = "adder.index";
export const ICON_NAME = "adder.img";
export const INFO_NAME = "adder.info";
export const SAVE_NAMES = [SAVE_NAME + 0, SAVE_NAME + 1];
export const BOOT_NAME = ".bootcde";
/** Evaluated from Storage, the program's functions stay in flash. */
export const BOOT_PROGRAM = `eval(require("Storage").read("${APP_NAME}"))`;

/** What Storage adds to each file. */
export const HEADER_BYTES = 32;

/** By their names in Storage, in the order of writing. */
export type Files = Record<string, Uint8Array>;

export interface Firmware {
  target: Target;
  files: Files;
  /** A ProgramMap, as JSON. */
  map: string;
}

export function sizeOf(files: Files): number {
  return Object.values(files).reduce((sum, bytes) => sum + bytes.length, 0);
}

/** The same firmware with the player's own levels after the campaign. */
export function withLevels(firmware: Firmware, campaign: Level[], own: Level[]): Firmware {
  if (!usesLevels(firmware.target)) return firmware;
  if (own.length > LIMITS.own)
    throw new UserError(`A device takes at most ${LIMITS.own} levels of your own.`);
  const misfit = own.find((level) => !fits(level, firmware.target));
  if (misfit)
    throw new UserError(
      `The level ${quote(misfit.name)} is too large for ${firmware.target.name}.`,
    );
  return { ...firmware, files: { ...firmware.files, [LEVELS_NAME]: packLevels(campaign, own) } };
}
