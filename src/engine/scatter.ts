import { arena, setCell } from "./arena";
import { game } from "./game";
import { random } from "./random";
import { cellsTaken } from "./snake";
import { Tile } from "./tile";

/** Up to this many free cells, counting through them is quicker than guessing. */
const FEW = 32;
/** With more, so many guesses all miss about once in ten thousand times, and then it counts after all. */
const GUESSES = 128;
/** With so many, the last cell that is not blind is missed once in nine million times. */
const TRIES_A_CELL = 16;

/** Puts `tile` on a free cell, each as likely as any other. Returns the cell, or 0 if none is free. */
export function scatter(tile: Tile): number {
  let free = arena.room - +!!game.food - +!!game.bonus;
  for (const snake of game.snakes) free -= cellsTaken(snake);
  let cell = free && pickFree(free);
  if (arena.blind) cell = avoidBlind(cell, free);
  if (cell) setCell(cell, tile);
  return cell;
}

/** Picks again while it must. If that never ends, only blind cells are free, and the arena is as good as full. */
function avoidBlind(cell: number, free: number): number {
  for (let tries = free * TRIES_A_CELL; (arena.blind![cell >> 3] >> (cell & 7)) & 1;)
    cell = --tries && pickFree(free);
  return cell;
}

function pickFree(free: number): number {
  const { cells } = arena;
  const { length } = cells;
  let cell;
  for (let guesses = free > FEW ? GUESSES : 0; guesses--;)
    if (!cells[(cell = random(length))]) return cell;
  // Free cells mostly lie side by side. Where they do not, the search for the next is native.
  cell = 0;
  for (let count = random(free) + 1; count--;)
    if (cells[++cell]) cell += cells.subarray(cell).indexOf(Tile.Floor);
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
