// A head faces the way of its next turn as soon as that has been given, though it moves only with the tick.
import { arena } from "../engine/arena";
import { game } from "../engine/game";
import type { Snake } from "../engine/snake";
import type { Tile } from "../engine/tile";
import { firstTurn } from "../engine/turn-queue";

/** A character faces no way, so a screen of text shows an arrow. It has one for each Way, after the last tile. */
export const turnedHead = (snake: Snake): Tile =>
  (display.colours === "text" ? tileLetters.length : snake.face) + firstTurn(snake.turns);

/** Makes a tick's changes show the turns that are still to come. */
export function addTurns(): void {
  for (const snake of game.snakes)
    if (snake.turns && snake.alive) arena.changes[snake.head] = turnedHead(snake);
}
