// The dist folder: each board's files, and beside them a note of where their bytes went.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeUserFile } from "../disk/user-files";
import { isGameFile } from "../formats/storage";
import type { Firmware } from "../targets/firmware";
import type { Target } from "../targets/target";
import type { Sizes } from "./sizes";

/** In the current folder. */
const DIST = "dist";

export interface Built extends Firmware {
  /** So that a later build can say what has grown. */
  sizes: Sizes;
  /** For `adder trace`: see listing.ts. */
  listing: Uint8Array;
  /** The TypeScript that it was made from, by paths in Adder's own folder. */
  modules: string[];
}

const sizesPath = ({ id }: Target) => join(DIST, `${id}.sizes.json`);

export function writeFirmware({ target, files, sizes }: Built): void {
  const folder = join(DIST, target.id);
  for (const [name, bytes] of Object.entries(files)) writeUserFile(join(folder, name), bytes, true);
  // Of what an earlier build left, only its own files go. The rest is someone else's.
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isFile() && isGameFile(entry.name) && !(entry.name in files))
      rmSync(join(folder, entry.name));
  writeUserFile(sizesPath(target), JSON.stringify(sizes, null, 2) + "\n", true);
}

export function recordedSizes(target: Target): Sizes | undefined {
  const path = sizesPath(target);
  try {
    return existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as Sizes) : undefined;
  } catch {
    // A record that was cut short is as good as none.
    return undefined;
  }
}
