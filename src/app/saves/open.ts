import type { Disk } from "../board";
import { HeadWord, headOf, newestFile, readSave, SAVE_VERSION, type Save } from "./format";
import { readVersion1 } from "./version-1";

/** Fills an empty save from Storage. Returns the version that it found there, or 0. A newer one is not read. */
export function openSave(save: Save, disk: Disk): number {
  const file = newestFile(disk, 0);
  if (!file) return 0;
  const head = headOf(disk, file);
  const version = head[HeadWord.Version];
  save.sequence = head[HeadWord.Sequence];
  if (version === SAVE_VERSION) readSave(save, file, head[HeadWord.Contents]);
  else if (version < SAVE_VERSION) readVersion1(save, disk, file);
  return version;
}
