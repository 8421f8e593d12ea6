// Paints a game as it stands. After that only each tick's changes are painted: see effects.ts.
import { arena, cellAt, columnOf, rowOf } from "../engine/arena";
import type { Look } from "../engine/mode";
import { Tile } from "../engine/tile";
import { effects, useEffects } from "./effects";
import { arrange, IS_PLAIN, layout } from "./layout";
import { meal, mealTile } from "./meal";
import { Ink } from "./surface";

/** Rows are copied to be painted, so a large arena is painted in bands of at most this many cells. */
const BAND_CELLS = 460;

export const leftOf = (cell: number): number => layout.left + columnOf(cell) * layout.size;
export const topOf = (cell: number): number => layout.top + rowOf(cell) * layout.size;

/** Gets ready to paint the game, and lays it out. */
export function openPainter(look: Look, grid: boolean): void {
  useEffects(look, grid);
  arrange();
  // Cell 0 is in the row of Rim above the arena.
  board.screen.useTiles(layout.size, layout.left, layout.top - layout.size, arena.stride);
}

export function repaintCell(cell: number): void {
  effects.paint(arena.cells[cell], cell);
}

const isFramed = () => IS_PLAIN || arena.wraps;

/** Fills a rectangle of the screen with the floor and what lies around it. It may fill more of the same lines. */
export function paintGround(x: number, top: number, width: number, bottom: number): void {
  if (isFramed()) board.screen.fill(Ink.Floor, x, top, width, bottom - top);
  else paintSurround(top, bottom);
}

/** Paints all that stands on the ground between two heights, apart from the bar. */
export function paintArena(top: number, bottom: number): void {
  const { size } = layout;
  const first = Math.max(((top - layout.top) / size) | 0, 0);
  const end = Math.min(Math.ceil((bottom - layout.top) / size), arena.height);
  if (isFramed()) {
    // An edge that wraps is faint. With one bit there is no faint, so it is left out.
    const open = display.colours === "mono" ? Ink.Floor : Ink.Grid;
    const ink = arena.wraps ? open : Ink.Bar;
    board.screen.frame(ink, layout.left, layout.top, layout.width, layout.height);
  }
  if (first >= end) return;
  const band = (BAND_CELLS / arena.stride) | 0;
  for (let row = first; row < end; row += band) paintRows(row, Math.min(row + band, end));
  if (meal.cell) effects.paint(mealTile(), meal.cell);
  if (carried.looks && effects.glow)
    effects.paint(arena.cells[effects.glow] || Tile.Glow, effects.glow);
}

/** In five pieces, since a screen with no buffer would show a pixel that was filled twice. */
function paintSurround(from: number, to: number): void {
  const { left, top, width, height } = layout;
  const { fill } = board.screen;
  board.screen.clip!(from, to, display.width);
  fill(Ink.Bar, 0, 0, display.width, top);
  fill(Ink.Bar, 0, top + height, display.width, display.height);
  if (left) {
    fill(Ink.Bar, 0, top, left, height);
    fill(Ink.Bar, left + width, top, display.width, height);
  }
  fill(Ink.Floor, left, top, width, height);
  board.screen.clip!(0, display.height, display.width);
}

function paintRows(from: number, to: number): void {
  const first = cellAt(0, from);
  const rows = arena.cells.subarray(first, cellAt(0, to));
  board.screen.scenery(first, rows, carried.grid && !!effects.floor, repaintCell);
}
