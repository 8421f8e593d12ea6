import { readFileSync } from "node:fs";
import { parseBackup } from "../../firmware/formats/backup";
import { crc32 } from "../../firmware/formats/crc";
import { entriesOf } from "../../firmware/formats/save-merge";
import { BOOK_SLOTS } from "../../firmware/formats/storage";
import { bestSave, SAVE_VERSION, Word, wordsOf } from "../../src/app/save-format";
import type { Device } from "./device";

/** The newer slot of the fixture: a game of Hunt, and a record of 7 in Classic. */
export function goodSave(): Uint8Array {
  return bestSave(Object.values(parseBackup(readFileSync("test/fixtures/saves-v1.json"))), crc32)!;
}

/** The good save with one word changed, and its checksum made right again. */
export function saveWith(word: number, value: number): Uint8Array {
  const save = goodSave();
  wordsOf(save)[word] = value;
  wordsOf(save)[Word.Check] = crc32(save.subarray(4));
  return save;
}

export const newerSave = () => saveWith(Word.Version, SAVE_VERSION + 1);

/** The entries of the book that a device has stored. */
export function bookOf(device: Pick<Device, "read">): Map<number, number> {
  const slots = BOOK_SLOTS.map((name) => device.read(name)?.slice());
  return entriesOf(bestSave(slots, crc32));
}
