import { setCell } from "./changes";
import { game } from "./game";
import { random } from "./random";
import { Tile } from "./tile";

/** Up to this many free cells, counting through them is quicker than guessing. */
const FEW = 32;
/** With more, so many guesses all miss about once in ten thousand times, and then it counts after all. */
const GUESSES = 128;

/** Puts `tile` on a free cell, each as likely as any other. Returns the cell, or 0 if none is free. */
export function scatter(tile: Tile): number {
  let free = game.room - +!!game.food - +!!game.bonus;
  for (const snake of game.snakes) free -= snake.length - snake.growth;
  const cell = free && pickFree(free);
  if (cell) setCell(cell, tile);
  return cell;
}

function pickFree(free: number): number {
  "ram";
  let cells = game.cells;
  const size = cells.length;
  let tries = free > FEW ? GUESSES : 0;
  let cell = 0;
  while (tries-- && cells[(cell = random(size))]);
  if (!cells[cell]) return cell;
  for (tries = random(free) + 1; tries--;) cells = cells.subarray(cells.indexOf(Tile.Floor) + 1);
  return size - cells.length - 1;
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
