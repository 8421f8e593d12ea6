// A mode's records are the entries of its section "records:NAME". Each key is an arena and a speed.
import { shapeSum, type Checksum } from "../../../engine/packed-levels";

/** An arena is a built-in level's number or a stage; or else one of these, plus what tells it from the others. */
export const enum Arena {
  /** Plus 256 times its width, plus its height. */
  Open = 0x10000,
  /** A level of the player's own, as the book knew it: by a checksum that a new name changes. */
  Named = 0x200000,
  /** The same, by its shape. */
  Own = 0x400000,
}

export const recordKey = (arena: number, speed: number): number => (arena << 4) + speed;
export const arenaIn = (key: number): number => key >> 4;
export const speedIn = (key: number): number => key & 15;

export const ownArena = (level: Uint8Array, crc: Checksum): number =>
  Arena.Own + (shapeSum(level, crc) % Arena.Own);
export const namedArena = (level: Uint8Array, crc: Checksum): number =>
  Arena.Named + (crc(level) % Arena.Named);
