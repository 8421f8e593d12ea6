import { findTile, setCell } from "./arena";
import { game } from "./game";
import { random } from "./random";
import { Tile } from "./tile";

/**
 * Puts `tile` on a free cell, each as likely as any other. Returns the cell, or 0 if none is free.
 *
 * Guessing is quick while many cells are free, and counting through them is quick while few are.
 * Allowing one guess for every two free cells keeps both short.
 */
export function scatter(tile: Tile): number {
  let free = game.room - +!!game.food - +!!game.bonus;
  for (const snake of game.snakes) free -= snake.length - snake.growth;
  if (!free) return 0;
  let cell = 0;
  for (let guesses = free >> 1; guesses-- && game.cells[cell]; ) cell = random(game.cells.length);
  if (game.cells[cell]) {
    cell = 0;
    for (let skip = random(free); skip-- >= 0; ) cell = findTile(Tile.Floor, cell);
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
