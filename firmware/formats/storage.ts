// The files that Adder keeps in a device's Storage.
import { BOOK_SLOT } from "../../src/app/book-format";
import { SAVE_NAME } from "../../src/app/save-format";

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
/** The two files of the save, and the two of the book. */
export const GAME_SLOTS = [SAVE_NAME + 0, SAVE_NAME + 1];
export const BOOK_SLOTS = [SAVE_NAME + BOOK_SLOT, SAVE_NAME + (BOOK_SLOT + 1)];
export const SAVE_NAMES = [...GAME_SLOTS, ...BOOK_SLOTS];
export const BOOT_NAME = ".bootcde";
/** Evaluated from Storage, the program's functions stay in flash. */
export const BOOT_PROGRAM = `eval(require("Storage").read("${APP_NAME}"))`;

/** The files of any board's build, of this release or another, less any number at the end. Saves are not among them. */
export const GAME_FILE_STEMS =
  "app.js cold cold.js setup.js index info img levels quest art font inks logo scenes tiles"
    .split(" ")
    .map((part) => `adder.${part}`);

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
