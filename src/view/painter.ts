// Paints a game as it stands. After that only each tick's changes are painted: see effects.ts.
import { arena } from "../engine/arena";
import type { Look } from "../engine/mode";
import { Tile } from "../engine/tile";
import { effects, useEffects } from "./effects";
import { arrange, layout } from "./layout";
import { Ink } from "./screen";

export function paintGame(look: Look, grid: boolean): void {
  useEffects(look, grid);
  arrange();
  board.screen.useTiles(layout.size, layout.left, layout.top, arena.stride);
  board.screen.fill(Ink.Floor, 0, 0, display.width, display.height);
  paintArena(0, display.height);
}

export function repaintCell(cell: number): void {
  effects.paint(arena.cells[cell], cell);
}

/** Paints the frame, and the rows between two heights on the screen. It leaves bare floor alone. */
export function paintArena(top: number, bottom: number): void {
  const size = layout.size;
  // Row 0 is the Rim above the arena.
  const first = Math.max(((top - layout.top) / size) | 0, 1);
  const end = Math.min(Math.ceil((bottom - layout.top) / size), arena.height + 1);
  // An edge that wraps is faint. With one bit there is no faint, so it is left out.
  const open = display.colours === "mono" ? Ink.Floor : Ink.Grid;
  const ink = arena.wraps ? open : Ink.Bar;
  paintFrame(ink, layout.left, layout.top + size, arena.width * size, arena.height * size);
  if (first < end) {
    if (carried.grid && effects.floor) paintGrid(layout.top + first * size, (end - first) * size);
    paintCells(first * arena.stride, end * arena.stride);
  }
}

/** Draws a frame around a rectangle. */
export function paintFrame(ink: Ink, x: number, y: number, width: number, height: number): void {
  const border = display.border;
  const fill = board.screen.fill;
  fill(ink, x - border, y - border, width + 2 * border, border);
  fill(ink, x - border, y + height, width + 2 * border, border);
  fill(ink, x - border, y, border, height);
  fill(ink, x + width, y, border, height);
}

function paintGrid(top: number, height: number): void {
  const size = layout.size;
  const width = arena.width * size;
  const fill = board.screen.fill;
  for (let y = top; y < top + height; y += size) fill(Ink.Grid, layout.left, y, width, 1);
  // With one bit, lines would look like snake: all but their crossings is rubbed out.
  for (let x = layout.left; size > 1 && x < layout.left + width; x += size) {
    if (display.colours === "mono") fill(Ink.Floor, x + 1, top, size - 1, height);
    else fill(Ink.Grid, x, top, 1, height);
  }
}

/** The floor is skipped natively, which is five times as quick as a loop. A Rim ends every row. */
function paintCells(cell: number, end: number): void {
  for (const cells = arena.cells; cell < end; cell++) {
    if (!cells[cell]) cell += cells.subarray(cell).findIndex(Boolean);
    if (cells[cell] !== Tile.Rim) effects.paint(cells[cell], cell);
  }
  if (carried.looks && effects.glow)
    effects.paint(arena.cells[effects.glow] || Tile.Glow, effects.glow);
}
