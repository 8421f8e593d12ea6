import { setCell } from "./arena";
import { facing } from "./body";
import { game } from "./game";
import { logTurn } from "./log";
import { headTile, type Snake } from "./snake";
import { firstTurn, isFull, lastTurn, withoutFirst, withTurn } from "./turn-queue";
import { opposite, turned, type Way } from "./way";

/** What a player can ask of a snake. The first four are the Ways, and the rest are quarter turns. */
export const enum Steer {
  Up,
  Right,
  Down,
  Left,
  Straight,
  Clockwise,
  Anticlockwise = 7,
}

/** It picks its own way on each tick, so even "straight on" must be queued to overrule it. */
const isComputers = (snake: Snake) => game.setup.rival && snake === game.snakes[1];

/**
 * Queues a turn, judged against the last one queued. A repeat takes no slot. Returns false for a
 * reversal or a third turn, which are dropped. The first turn of a round aims the coiled snake, and
 * may point any way.
 */
export function turn(snake: Snake, steer: Steer): boolean {
  const { turns } = snake;
  const last = turns ? lastTurn(turns) : snake.heading;
  const way = steer < Steer.Straight ? (steer as number as Way) : turned(last, steer);
  if (game.mode.thinking) return game.mode.thinking.aim(way);
  if (game.waiting) {
    game.waiting = false;
    setHeading(snake, way);
    setCell(snake.head, headTile(snake));
  } else if (way !== last || (!turns && isComputers(snake))) {
    if (isFull(turns) || opposite(way) === (turns ? last : facing(snake))) return false;
    snake.turns = withTurn(turns, way);
  }
  return true;
}

/** Takes the next queued turn, if there is one. */
export function followQueue(snake: Snake): void {
  if (snake.turns) takeTurn(snake);
}

export function takeTurn(snake: Snake): void {
  const way = firstTurn(snake.turns);
  snake.turns = withoutFirst(snake.turns);
  // If the turn before it led to a last chance, the snake has not moved, and this may point at its neck.
  if (opposite(way) !== facing(snake)) setHeading(snake, way);
}

function setHeading(snake: Snake, way: Way): void {
  snake.heading = way;
  logTurn(snake, way);
}
