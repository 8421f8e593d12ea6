import { readFileSync } from "node:fs";
import { fromBase64 } from "../../firmware/formats/bytes";
import { crc32 } from "../../firmware/formats/crc";
import { contentsOf, filesOf, type Contents } from "../../firmware/formats/saves";
import { SAVE_NAMES, type Files } from "../../firmware/formats/storage";
import { HeadWord, SAVE_VERSION } from "../../src/app/saves/format";
import type { Device } from "./device";

/** The files in a backup of test/fixtures, as the release that made it had them. */
export function releasedFiles(fixture: string): Files {
  const { files } = JSON.parse(readFileSync(`test/fixtures/${fixture}.json`, "utf8")) as {
    files: { name: string; base64: string }[];
  };
  return Object.fromEntries(files.map(({ name, base64 }) => [name, fromBase64(base64).slice()]));
}

const wordsOf = (save: Uint8Array) => new Uint32Array(save.buffer, 0, save.length >> 2);

/** The newer slot of the first release's fixture: a game of Hunt, and a record of 7 in Classic. */
export function goodSave(): Uint8Array {
  const sequenceOf = (save: Uint8Array) => wordsOf(save)[HeadWord.Sequence];
  return Object.values(releasedFiles("saves-v1")).sort((a, b) => sequenceOf(b) - sequenceOf(a))[0];
}

/** The good save with one word changed, and its checksum made right again. */
export function saveWith(word: number, value: number): Uint8Array {
  const save = goodSave();
  wordsOf(save)[word] = value;
  wordsOf(save)[HeadWord.Check] = crc32(save.subarray(4));
  return save;
}

export const newerSave = () => saveWith(HeadWord.Version, SAVE_VERSION + 1);

export function savesOn(device: Pick<Device, "read">): Files {
  return Object.fromEntries(
    SAVE_NAMES.flatMap((name) => {
      const bytes = device.read(name);
      return bytes ? [[name, bytes.slice()]] : [];
    }),
  );
}

/** What a device has stored. */
export const storedOn = (device: Pick<Device, "read">): Contents => contentsOf(savesOn(device))!;

/** Files whose contents have been changed. */
export function edited(files: Files, edit: (contents: Contents) => unknown): Files {
  const contents = contentsOf(files) ?? { notes: new Map(), sections: new Map(), sequence: 1 };
  edit(contents);
  return filesOf(contents);
}

/** The good save, with one word of its game changed. */
export const withGameWord = (word: number, value: number): Files =>
  edited(
    { [SAVE_NAMES[0]]: goodSave() },
    ({ sections }) => (sections.get("game:hunt")![word] = value),
  );

/** What some saves hold, whichever release wrote them. */
export function factsOf(files: Files) {
  const { notes, sections } = contentsOf(files)!;
  notes.delete("records:levels");
  notes.set("total:games", notes.get("total:games") ?? 0);
  return { notes: Object.fromEntries(notes), sections: Object.fromEntries(sections) };
}

/** What both releases wrote as `.bootcde`. */
export const RELEASED_BOOT = 'eval(require("Storage").read("adder.app.js"))';
