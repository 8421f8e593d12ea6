// The turns of a game, one byte each: ticks since the last entry (5 bits), the snake (1), the way (2).
import { game, type Snake } from "./game";
import type { Way } from "./tile";

export const enum Log {
  /** Past this many bytes the game goes on, unrecorded. */
  Size = 512,
  /** An entry with this gap holds no turn: it only lets the ticks pass. */
  LongGap = 31,
}

export function logTurn(snake: Snake, way: Way): void {
  for (let gap = game.tick - game.loggedAt; gap >= 0 && game.logged <= Log.Size;) {
    if (game.logged < Log.Size)
      game.log[game.logged] = Math.min(gap, Log.LongGap) * 8 + game.snakes.indexOf(snake) * 4 + way;
    game.logged++;
    gap -= Log.LongGap;
  }
  game.loggedAt = game.tick;
}
