// The files that Adder keeps in a device's Storage.
import { BOOK_FILE } from "../../src/app/features/records/book";
import { SAVE_NAME } from "../../src/app/saves/format";
import { LEVELS_NAME, levelsName } from "../../src/engine/packed-levels";
import { levelsKindOf, MODE_NAMES, PUZZLES } from "./names";

export const APP_NAME = "adder.app.js";
/**
 * The functions that a tick does not need. The program reads them from flash as it goes.
 * They may be tokenised, and the App Loader's check refuses that in a file whose name ends in .js.
 */
export const COLD_NAME = "adder.cold";
/** Where each of them starts in that file, and where the last ends, as 16-bit words. */
export const INDEX_NAME = "adder.index";
export const ICON_NAME = "adder.img";
export const INFO_NAME = "adder.info";
/** The two files of the save, and the two of the book that lay beside a save of version 1. */
export const SAVE_SLOTS = [SAVE_NAME + 0, SAVE_NAME + 1];
export const BOOK_NAMES = [SAVE_NAME + BOOK_FILE, SAVE_NAME + (BOOK_FILE + 1)];
export const SAVE_NAMES = [...SAVE_SLOTS, ...BOOK_NAMES];

export const levelsFileOf = (mode: string): string => levelsName(mode, levelsKindOf(mode));
/** Every file of levels that a build may have. */
export const LEVELS_FILES = [...new Set(MODE_NAMES.map(levelsFileOf))];
export const PUZZLES_NAME = levelsFileOf(PUZZLES);
/** Those that may have levels of the player's own. */
export const OWN_LEVELS_FILES = [LEVELS_NAME, PUZZLES_NAME];
export const BOOT_NAME = ".bootcde";
/** Run from Storage, the program's functions stay in flash. */
const APP_TEXT = `require("Storage").read("${APP_NAME}")`;
export const RUN_APP = `eval(${APP_TEXT})`;
/** A timer runs the text from the top of the stack. An `eval` at boot would lie 900 bytes deeper, which a Pixl.js may not have. */
export const BOOT_PROGRAM = `setTimeout(${APP_TEXT},0)`;
/** Those that any release has written. */
export const BOOT_PROGRAMS = [BOOT_PROGRAM, RUN_APP];

/** The files of any board's build, of this release or another, less any number at the end. Saves are not among them. */
export const GAME_FILE_STEMS = [
  ..."app.js cold cold.js setup.js index info img art font inks logo scenes tiles"
    .split(" ")
    .map((part) => `adder.${part}`),
  ...LEVELS_FILES,
];

export const isGameFile = (name: string): boolean =>
  GAME_FILE_STEMS.includes(name.replace(/\d+$/, ""));

/** What Storage adds to each file. */
export const HEADER_BYTES = 32;

/** By their names in Storage, in the order of writing. */
export type Files = Record<string, Uint8Array>;

export function sizeOf(files: Files): number {
  return Object.values(files).reduce((sum, bytes) => sum + bytes.length, 0);
}

export function only(names: string[], files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => names.includes(name)));
}
