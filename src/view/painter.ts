// Paints a game as it stands. After that only each tick's changes are painted: see effects.ts.
import { arena, cellAt, rowOf } from "../engine/arena";
import { game } from "../engine/game";
import type { Look } from "../engine/mode";
import type { Snake } from "../engine/snake";
import { Tile } from "../engine/tile";
import { paintMarks } from "./dial";
import { effects, useEffects } from "./effects";
import { turnedHead } from "./facing";
import { arrange, glass, IS_PLAIN, layout, tileDown } from "./layout";
import { meal, mealTile } from "./meal";
import { Ink } from "./surface";

/** Rows are copied to be painted, so a large arena is painted in bands of at most this many cells. */
const BAND_CELLS = 460;

export const topOf = (cell: number): number => layout.top + rowOf(cell) * tileDown();

function repaintCell(cell: number): void {
  effects.paint(arena.cells[cell], cell);
}

export function paintHead(snake: Snake): void {
  effects.paint(
    snake.turns && snake.alive ? turnedHead(snake) : arena.cells[snake.head],
    snake.head,
  );
}

/** Lays the game out, and paints all of the screen but the bar's words. */
export function paintArena(look: Look, grid: boolean): void {
  useEffects(look, grid);
  const tile = arrange();
  // Cell 0 is in the row of Rim above the arena.
  board.screen.useTiles(tile, layout.left, layout.top - tileDown(), arena.stride);
  paintGround();
  const band = (BAND_CELLS / arena.stride) | 0;
  for (let row = 0; row < arena.height; row += band)
    paintRows(row, Math.min(row + band, arena.height));
  if (meal.cell) effects.paint(mealTile(), meal.cell);
  if (carried.looks && effects.glow)
    effects.paint(arena.cells[effects.glow] || Tile.Glow, effects.glow);
  for (const snake of game.snakes) if (snake.turns) paintHead(snake);
  glass.isCovered = false;
}

/** An edge that wraps is faint. With one bit there is no faint, so it is left out. */
function paintGround(): void {
  const isOpen = IS_PLAIN || (arena.wraps && !display.margin);
  if (isOpen) board.screen.fill(Ink.Floor, 0, 0, display.width, display.height);
  else paintSurround();
  if (display.marks) paintMarks(Ink.Accent, display.marks);
  if (!isOpen && !display.margin) return;
  const open = display.colours === "mono" ? Ink.Floor : Ink.Grid;
  const ink = arena.wraps ? open : display.margin ? Ink.Accent : Ink.Bar;
  board.screen.frame(ink, layout.left, layout.top, layout.width, layout.height);
}

/** In five pieces, since a screen with no buffer would show a pixel that was filled twice. */
function paintSurround(): void {
  const { left, top, width, height } = layout;
  const { fill } = board.screen;
  fill(Ink.Bar, 0, 0, display.width, top);
  fill(Ink.Bar, 0, top + height, display.width, display.height);
  if (left) {
    fill(Ink.Bar, 0, top, left, height);
    fill(Ink.Bar, left + width, top, display.width, height);
  }
  fill(Ink.Floor, left, top, width, height);
}

function paintRows(from: number, to: number): void {
  const first = cellAt(0, from);
  const rows = arena.cells.subarray(first, cellAt(0, to));
  board.screen.scenery(first, rows, carried.grid && !!effects.floor, repaintCell);
}
