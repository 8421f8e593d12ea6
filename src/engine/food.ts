import { setCell } from "./arena";
import { game } from "./game";
import { random } from "./random";
import { Tile } from "./tile";

/**
 * Puts `tile` on a free cell, each as likely as any other. Returns the cell, or 0 if none is free.
 *
 * Guessing is quick while many cells are free, and counting through them is quick while few are.
 * Allowing one guess for each free cell keeps both short.
 */
export function scatter(tile: Tile): number {
  let free = game.room - +!!game.food - +!!game.bonus;
  for (const snake of game.snakes) free -= snake.length - snake.growth;
  if (!free) return 0;
  const cells = game.cells;
  const size = cells.length;
  let cell = 0;
  for (let guesses = free; guesses-- && cells[(cell = random(size))];);
  if (cells[cell]) {
    let rest = cells;
    for (let skip = random(free) + 1; skip--;) rest = rest.subarray(rest.indexOf(Tile.Floor) + 1);
    cell = size - rest.length - 1;
  }
  setCell(cell, tile);
  return cell;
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
