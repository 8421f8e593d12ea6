import { Turn, WAYS, type Way } from "./way";

/**
 * What a cell of the arena holds. The same number is the frame that draws it, so painting needs
 * no look-up. The low two bits of a snake's cell are the way to its next cell, which is why the
 * snake needs no list of segments. Saves hold these numbers, so none may change. What a snake can
 * meet is described in the tiles folder.
 */
export const enum Tile {
  Floor,
  Food,
  Bonus,
  Enemy,
  Wall,
  /** Three pairs: Portal, Portal + 1 and Portal + 2. */
  Portal,
  /** The ring of cells around the arena. It is never drawn. */
  Rim = 8,
  /** Grid and Glow are how the view may draw a Floor. */
  Grid,
  Glow,
  Crash,
  /** For each of the two skins, a head that faces each way. */
  Head,
  /** For each skin, a segment for each way in and way out. If those are opposite, it is a tail. */
  Body = 20,
  /** Laid out as Body, for a segment with food inside. */
  Bulge = 52,
  /** The rest are only ever drawn. The player's head as it eats, facing each way. */
  Gulp = 68,
  /** What flies from a snake that has won, and from one that has crashed. */
  Star = 72,
  Shard,
  /** The rest are for further kinds of tile. */
  Added,
  Last = 255,
}

/** Whether it is any part of a snake, alive or not. */
export const isSnakeTile = (tile: Tile): boolean => tile >= Tile.Crash && tile < Tile.Gulp;

/** The segments of one skin. */
export const SEGMENTS = WAYS * WAYS;

export const firstHead = (skin: number): Tile => Tile.Head + skin * WAYS;
export const firstSegment = (skin: number): Tile => Tile.Body + skin * SEGMENTS;

/** `first` is the first tile of a skin's segments, or Bulge. */
export const segmentTile = (first: Tile, into: Way, out: Way): Tile => first + into * WAYS + out;

/** The place among a skin's segments of one that goes straight on, and of a segment entered from ahead. */
const straight = (way: Way) => way * (WAYS + 1);
const reversed = (segment: number) => segment ^ (Turn.Half * WAYS);

/** The same as `segmentTile(first, opposite(out), out)`, but it reads `out` only once. */
export const tailTile = (first: Tile, out: Way): Tile => first + reversed(straight(out));

export const isSegmentOf = (first: Tile, tile: Tile): boolean =>
  tile >= first && tile < first + SEGMENTS;
