// A snake knows only its two ends. The rest of it is in the arena: see body.ts.
import { firstHead, firstSegment, type Tile } from "./tile";
import type { TurnQueue } from "./turn-queue";
import { cellIn, wayIn, type Pose, type Way } from "./way";

/** The fields that every tick reads come first, since Espruino searches them in order. */
export interface Snake {
  turns: TurnQueue;
  head: number;
  /** The way of the next move. On its last chance, it may differ from the way the head faces. */
  heading: Way;
  tail: number;
  /** Segments still coiled under the tail. */
  growth: number;
  /** The first tile of the segments that draw the cell the head leaves next. */
  neck: Tile;
  /** The first tiles of its segments and of its heads. */
  skin: Tile;
  face: Tile;
  length: number;
  alive: boolean;
  /** In a move that takes care: the cell that it is about to enter. */
  next: number;
}

/** A snake with all of its length in one cell. */
export function coiledSnake(start: Pose, length: number, skin: number): Snake {
  return {
    turns: 0,
    head: cellIn(start),
    heading: wayIn(start),
    tail: cellIn(start),
    growth: length - 1,
    neck: firstSegment(skin),
    skin: firstSegment(skin),
    face: firstHead(skin),
    length,
    alive: true,
    next: 0,
  };
}

export const cellsTaken = (snake: Snake): number => snake.length - snake.growth;
export const headTile = (snake: Snake): Tile => snake.face + snake.heading;
