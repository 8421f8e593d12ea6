// The dist folder: each board's files, and beside them a note of where their bytes went.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Firmware } from "../../targets/firmware";
import type { Target } from "../../targets/target";
import type { Sizes } from "./sizes";

/** In the current folder. */
const DIST = "dist";

export interface Built extends Firmware {
  /** So that a later build can say what has grown. */
  sizes: Sizes;
  /** For `adder trace`: see listing.ts. */
  listing: Uint8Array;
}

const sizesPath = ({ id }: Target) => join(DIST, `${id}.sizes.json`);

export function writeFirmware({ target, files, sizes }: Built): void {
  const folder = join(DIST, target.id);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  writeFileSync(sizesPath(target), JSON.stringify(sizes, null, 2) + "\n");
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
