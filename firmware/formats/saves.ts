// A device's save on the desktop, read and written by the device's own code.
import { z } from "zod";
import { readBook } from "../../src/app/features/records/book";
import type { Disk } from "../../src/app/board";
import { changeSection, FIRST_KEY, readSection, SAVE_VERSION } from "../../src/app/saves/format";
import { sectionTags, writeSave, type Save, type Tag } from "../../src/app/saves/format";
import { openSave } from "../../src/app/saves/open";
import { fromBinary, toBinary } from "./bytes";
import { crc32 } from "./crc";
import { UserError } from "./errors";
import { BOOK_NAMES, type Files } from "./storage";

export class NewerSave extends UserError {}

export interface Contents {
  notes: Map<Tag, number>;
  /** The latest to have changed comes first. */
  sections: Map<Tag, Uint32Array>;
  sequence: number;
}

function diskOf(files: Partial<Files>): Disk {
  const bytesOf = (data: string | Uint8Array) =>
    typeof data === "string" ? fromBinary(data) : data;
  return {
    read: (name) => (files[name] ? toBinary(files[name]) : ""),
    write(name, piece, at, size) {
      (files[name] ??= new Uint8Array(size)).set(bytesOf(piece), at);
    },
    erase: (name) => delete files[name],
    bufferOf: (text) => fromBinary(text).buffer as ArrayBuffer,
    crc: (data) => crc32(bytesOf(data)),
  };
}

const emptySave = (): Save => ({ notes: {}, lengths: {}, body: "", pending: {}, sequence: 0 });

const COUNTS = z.object({
  notes: z.record(z.string(), z.number()),
  lengths: z.record(z.string(), z.int().nonnegative().multipleOf(4)),
});
export const MISWRITTEN = "The save has a right checksum, but Adder did not write it as it is.";

/** A device trusts any save whose checksum is right. Here, one may have come from anywhere. */
function openChecked(save: Save, disk: Disk): number {
  try {
    const version = openSave(save, disk);
    COUNTS.parse(save);
    return version;
  } catch (cause) {
    throw new UserError(MISWRITTEN, { cause });
  }
}

/** What the files of any release hold, or undefined if none is whole. Throws for a save from a newer Adder. */
export function contentsOf(files: Partial<Files>): Contents | undefined {
  const [save, disk] = [emptySave(), diskOf(files)];
  const version = openChecked(save, disk);
  if (version > SAVE_VERSION) throw new NewerSave("The save is from a newer Adder than this one.");
  const hasBook = BOOK_NAMES.some((name) => files[name]) && readBook(save, disk);
  if (!version && !hasBook) return undefined;
  const sections = sectionTags(save).flatMap((tag) => {
    const words = readSection(save, disk, tag);
    return words ? [[tag, words] as const] : [];
  });
  const notes = Object.entries(save.notes) as [Tag, number][];
  return { notes: new Map(notes), sections: new Map(sections), sequence: save.sequence || 1 };
}

/** The one file that holds them. */
export function filesOf({ notes, sections, sequence }: Contents): Files {
  const save = { ...emptySave(), notes: Object.fromEntries(notes), sequence: sequence - 1 };
  for (const [tag, words] of [...sections].reverse()) changeSection(save, tag, words.slice());
  const files: Files = {};
  writeSave(save, diskOf(files));
  return files;
}

/** As one file of the newest version. Files that cannot be read are left as they are. */
export function upToDate(files: Files): Files {
  try {
    const contents = contentsOf(files);
    return contents ? filesOf(contents) : files;
  } catch (error) {
    if (error instanceof NewerSave) return files;
    throw error;
  }
}

/** The pairs of words in a section. */
export function pairsIn(words: Uint32Array = new Uint32Array()): [number, number][] {
  return Array.from({ length: words.length >> 1 }, (_, at) => [words[2 * at], words[2 * at + 1]]);
}

/** The keys and the values of a section that is a table. */
export const entriesIn = (words?: Uint32Array): Map<number, number> =>
  new Map(
    pairsIn(words).flatMap(([key, value]) => (key < FIRST_KEY ? [] : [[key - FIRST_KEY, value]])),
  );
