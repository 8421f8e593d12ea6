import { arena, setCell } from "./arena";
import { game } from "./game";
import { random } from "./random";
import { cellsTaken } from "./snake";
import { Tile } from "./tile";

/** Up to this many free cells, counting through them is quicker than guessing. */
const FEW = 32;
/** With more, so many guesses all miss about once in ten thousand times, and then it counts after all. */
const GUESSES = 128;

/** Puts `tile` on a free cell, each as likely as any other. Returns the cell, or 0 if none is free. */
export function scatter(tile: Tile): number {
  let free = arena.room - +!!game.food - +!!game.bonus;
  for (const snake of game.snakes) free -= cellsTaken(snake);
  const cell = free && pickFree(free);
  if (cell) setCell(cell, tile);
  return cell;
}

function pickFree(free: number): number {
  "ram";
  const { cells } = arena;
  for (let guesses = free > FEW ? GUESSES : 0; guesses--;) {
    const cell = random(cells.length);
    if (!cells[cell]) return cell;
  }
  // Each search is native, and goes on from the free cell before.
  let rest = cells;
  for (let count = random(free) + 1; count--;) rest = rest.subarray(rest.indexOf(Tile.Floor) + 1);
  return cells.length - rest.length - 1;
}

/** Replaces the food. On the last free cell it ousts the bonus; with none left, there is no food. */
export function placeFood(): void {
  game.food = 0;
  game.food = scatter(Tile.Food);
  if (!game.food && game.bonus) {
    setCell((game.food = game.bonus), Tile.Food);
    game.bonus = 0;
  }
}
