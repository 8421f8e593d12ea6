// A ring of tiles that flies out from the player's head, over bare floor only.
import { arena, cellAt, columnOf, rowOf } from "../engine/arena";
import { game } from "../engine/game";
import type { Tile } from "../engine/tile";
import { effects } from "./effects";
import { isUnder, panel } from "./panel";

const burst = { cells: [] as number[] };

export function clearBurst(): void {
  for (const cell of burst.cells) board.screen.paint(effects.floor, cell);
  burst.cells = [];
}

export function paintBurst(tile: Tile, radius: number): void {
  // With a notice on the screen, there is no telling which cells are in view.
  if (!panel.bottom) return;
  const column = columnOf(game.player.head);
  const row = rowOf(game.player.head);
  for (let y = row - radius; y <= row + radius; y += radius) {
    for (let x = column - radius; x <= column + radius; x += radius) {
      const cell = cellAt(x, y);
      const isBare = x >= 0 && x < arena.width && y >= 0 && arena.cells[cell] === 0;
      if (!isBare || cell === effects.glow || isUnder(cell, panel.top, panel.bottom)) continue;
      board.screen.paint(tile, cell);
      burst.cells.push(cell);
    }
  }
}
