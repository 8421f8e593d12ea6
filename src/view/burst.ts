// Tiles that celebrate or mourn, over bare floor only.
import { arena, cellAt, columnOf, rowOf } from "../engine/arena";
import { game } from "../engine/game";
import { Tile } from "../engine/tile";
import { effects } from "./effects";
import { isUnder, panel } from "./panel";

const burst = { cells: [] as number[] };

export function clearBurst(): void {
  burst.cells.forEach((cell) => board.screen.paint(effects.floor, cell));
  forgetBurst();
}

/** For when the game under it has been painted afresh. */
export function forgetBurst(): void {
  burst.cells = [];
}

/** A ring that flies out from the player's head. */
export function paintBurst(tile: Tile, radius: number): void {
  // With a notice on the screen, there is no telling which cells are in view.
  if (!panel.bottom) return;
  const column = columnOf(game.player.head);
  const row = rowOf(game.player.head);
  for (let y = row - radius; y <= row + radius; y += radius) {
    for (let x = column - radius; x <= column + radius; x += radius) {
      const cell = cellAt(x, y);
      const isBare = x >= 0 && x < arena.width && y >= 0 && arena.cells[cell] === 0;
      if (!isBare || cell === effects.glow || isUnder(cell)) continue;
      board.screen.paint(tile, cell);
      burst.cells.push(cell);
    }
  }
}

/** Scatters stars along a row, for good. */
export function paintShower(row: number): void {
  for (let x = (2 * row) % 3; panel.bottom && row < arena.height && x < arena.width; x += 3) {
    const cell = cellAt(x, row);
    if (!arena.cells[cell] && !isUnder(cell)) board.screen.paint(Tile.Star, cell);
  }
}
