// Every change to a cell in play goes through here, so that each is reported once a tick.
import { game } from "./game";
import type { Tile } from "./tile";

export function setCell(cell: number, tile: Tile): void {
  game.report((game.cells[cell] = tile), cell);
}

/** Runs a change that may set a cell twice, then reports each changed cell once. */
export function atOnce(change: () => void): void {
  if (game.changes) return change();
  const report = game.report;
  const changes = (game.changes = []);
  game.report = noteChange;
  change();
  game.report = report;
  game.changes = undefined;
  changes.forEach(report);
}

function noteChange(tile: number, cell: number): void {
  "ram";
  game.changes![cell] = tile;
}

/** `setCell` for a step that knows itself to be inside `atOnce`. It saves a call. */
export function changeCell(cell: number, tile: Tile): void {
  game.changes![cell] = game.cells[cell] = tile;
}
