import { setCell } from "./changes";
import { game, type Snake } from "./game";
import { logTurn } from "./log";
import { facing } from "./snake";
import type { Way } from "./tile";

/** What a player can ask of a snake. The first four are the Ways. */
export const enum Steer {
  Up,
  Right,
  Down,
  Left,
  Straight,
  Clockwise,
  Anticlockwise = 7,
}

/** Marks a slot of the queue as taken, since Way.Up is 0. */
const TAKEN = 4;

/**
 * Queues a turn, judged against the last one queued. A repeat takes no slot. Returns false for a
 * reversal or a third turn, which are dropped. The first turn of a round aims the coiled snake, and
 * may point any way.
 */
export function turn(snake: Snake, steer: Steer): boolean {
  const turns = snake.turns;
  const last = turns ? (turns >> 3 || turns) & 3 : snake.heading;
  const way = steer < Steer.Straight ? steer : (last + steer) & 3;
  if (game.waiting) {
    game.waiting = false;
    setCell(snake.head, snake.face + way);
    setHeading(snake, way);
  } else if (way !== last) {
    if (turns >> 3 || (way ^ 2) === (turns ? last : facing(snake))) return false;
    snake.turns |= (TAKEN | way) << (turns && 3);
  }
  return true;
}

/** Applies the next queued turn. */
export function takeTurn(snake: Snake): void {
  const way = snake.turns & 3;
  snake.turns >>= 3;
  // If the turn before it was held back by a grace tick, this one may now point at the neck.
  if ((way ^ 2) !== facing(snake)) setHeading(snake, way);
}

function setHeading(snake: Snake, way: Way): void {
  snake.heading = way;
  logTurn(snake, way);
}
