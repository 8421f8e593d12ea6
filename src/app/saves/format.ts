// A save is a head, its contents as JSON, its sections one after another, and a checksum. The contents are the
// notes, which are named numbers, and the name and the length of each section. Whatever a build does not know, it
// carries along. Sections are read in place, in flash, and lie in RAM only from a change until that is written.
import type { Disk } from "../board";

export const SAVE_VERSION = 2;
/** Followed by 0 or 1. Storage's writes are not atomic, so the two files take turns. */
export const SAVE_NAME = "adder.save";

/** A save starts with these words, low byte first. Every version has the first three. */
export const enum HeadWord {
  /** The CRC-32 of all the bytes after it. */
  Check,
  Version,
  /** Counts the writes. Its low bit tells the file. */
  Sequence,
  /** How many bytes the contents take. */
  Contents,
  Count,
}

const HEAD_BYTES = 4 * HeadWord.Count;
/** The CRC-32 of any bytes that end in their own. So Check can be written first, and the checksum last. */
const SEALED = 0x2144df1c;
/** A watch copies each piece from flash to flash by way of its stack. */
const PIECE_BYTES = 1024;
/** How many values a word can have. */
const SEQUENCES = 0x100000000;

/** The name of a note or of a section: what it is, and whose. For example, "best:classic". */
export type Tag = `${string}:${string}`;

/** Where a section is a table, each key has this added. Values are smaller, so a native search finds a key. */
export const FIRST_KEY = 0x40000000;

export interface Save {
  notes: Record<Tag, number | undefined>;
  /** In bytes, of the sections in the file: the latest to have changed comes first. */
  lengths: Record<Tag, number>;
  /** The file, from its first section on. */
  body: string;
  /** The sections that have changed since, or false for one that is gone. The latest comes last. */
  pending: Record<Tag, Uint32Array | false>;
  sequence: number;
}

/** Any bytes past the last whole word are left out. */
export function wordsIn(disk: Disk, text: string): Uint32Array {
  return new Uint32Array(disk.bufferOf(text), 0, text.length >> 2);
}

export const headOf = (disk: Disk, file: string): Uint32Array =>
  wordsIn(disk, file.substr(0, HEAD_BYTES));

/** It has the words that every version begins with. */
const hasHead = (file: string) => file.length >= 4 * HeadWord.Contents;

function rankOf(disk: Disk, file: string): number {
  const head = hasHead(file) && headOf(disk, file);
  return head ? head[HeadWord.Version] * SEQUENCES + head[HeadWord.Sequence] : 0;
}

/** Of two files that take turns, the one to trust: one from a newer version, else the last written, else "". */
export function newestFile(disk: Disk, first: number): string {
  const files = [disk.read(SAVE_NAME + first), disk.read(SAVE_NAME + (first + 1))];
  // A checksum takes long, so the other file's is worked out only if this one's is wrong.
  if (rankOf(disk, files[1]) > rankOf(disk, files[0])) files.reverse();
  for (const file of files)
    if (hasHead(file) && headOf(disk, file)[HeadWord.Check] === disk.crc(file.substr(4)))
      return file;
  return "";
}

/** Takes on a whole file of this version. */
export function readSave(save: Save, file: string, contentsBytes: number): void {
  const [notes, lengths] = JSON.parse(file.substr(HEAD_BYTES, contentsBytes)) as [
    Save["notes"],
    Save["lengths"],
  ];
  save.notes = notes;
  save.lengths = lengths;
  save.body = file.substr(HEAD_BYTES + contentsBytes);
}

/** The latest to have changed comes first. One may come twice, or be gone. */
export function sectionTags(save: Save): Tag[] {
  return Object.keys(save.pending).reverse().concat(Object.keys(save.lengths)) as Tag[];
}

/** It must not be changed, or kept beyond the wake-up. */
export function readSection(save: Save, disk: Disk, tag: Tag): Uint32Array | false {
  if (tag in save.pending || !(tag in save.lengths)) return save.pending[tag] || false;
  let at = 0;
  for (const other in save.lengths) {
    if (other === tag) break;
    at += save.lengths[other as Tag];
  }
  return wordsIn(disk, save.body.substr(at, save.lengths[tag]));
}

/** `words` must have a buffer to itself. */
export function changeSection(save: Save, tag: Tag, words: Uint32Array | false): void {
  delete save.pending[tag];
  save.pending[tag] = words;
}

/** The next file, less its checksum. */
interface Draft {
  pieces: (string | Uint8Array)[];
  lengths: Save["lengths"];
  /** Where its sections start, and its whole size. */
  start: number;
  size: number;
}

export function draftOf(save: Save): Draft {
  const lengths: Save["lengths"] = {};
  const pieces: Draft["pieces"] = [];
  let size = 4;
  let from = 0;
  let at = 0;
  /** Sections that lie side by side, and have not changed, are copied together. */
  function carry(): void {
    for (; from < at; from += PIECE_BYTES)
      pieces.push(save.body.substr(from, Math.min(at - from, PIECE_BYTES)));
  }
  for (const tag of Object.keys(save.pending).reverse() as Tag[]) {
    const words = save.pending[tag];
    if (words) {
      size += lengths[tag] = 4 * words.length;
      pieces.push(new Uint8Array(words.buffer));
    }
  }
  for (const name in save.lengths) {
    const tag = name as Tag;
    const length = save.lengths[tag];
    if (tag in save.pending) {
      carry();
      from = at + length;
    } else size += lengths[tag] = length;
    at += length;
  }
  carry();
  const contents = JSON.stringify([save.notes, lengths]);
  const start = HEAD_BYTES + contents.length;
  pieces.unshift(asBytes([SEALED, SAVE_VERSION, save.sequence + 1, contents.length]), contents);
  return { pieces, lengths, start, size: start + size };
}

const asBytes = (words: number[]) => new Uint8Array(new Uint32Array(words).buffer);

/** Writes the next file, which counts only once its last word is there. Throws if there is no room. */
export function writeSave(save: Save, disk: Disk): void {
  const { pieces, lengths, start, size } = draftOf(save);
  const name = SAVE_NAME + ((save.sequence + 1) & 1);
  // This write makes the file, and so may compact Storage. It has the least stack under it.
  disk.write(name, pieces.shift()!, 0, size);
  let at = HEAD_BYTES;
  for (let nth = 0; nth < pieces.length; at += pieces[nth++].length)
    disk.write(name, pieces[nth], at, size);
  const file = disk.read(name);
  disk.write(name, asBytes([disk.crc(file.substring(4, at))]), at, size);
  save.sequence++;
  save.lengths = lengths;
  save.body = file.substr(start);
  save.pending = {};
}
