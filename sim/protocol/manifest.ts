// What the build hands to the page.
import { fromBase64, toBase64 } from "../../firmware/formats/bytes";
import type { Level } from "../../firmware/formats/level/format";
import type { Files } from "../../firmware/formats/storage";
import type { Target } from "../../firmware/targets/target";

/** Files in base64. */
export type EncodedFiles = Record<string, string>;

export interface Manifest {
  boards: { target: Target; files: EncodedFiles }[];
  /** Why any other board is missing. */
  faults: string[];
  campaign: Level[];
  /** The levels in flash.config.json. */
  own: Level[];
  /** True if Adder's own server is behind the page, to reload it and to relay duels. */
  served: boolean;
  /** True if that server has the official emulator, under emulator/. */
  emulator: boolean;
}

export const encodeFiles = (files: Files): EncodedFiles =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, toBase64(bytes)]));

export const decodeFiles = (files: EncodedFiles): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, fromBase64(text)]));
