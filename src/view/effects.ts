// How a cell is painted, in the look and on the floor that are in use.
import { arena, columnOf, rowOf, type Changes } from "../engine/arena";
import { game } from "../engine/game";
import { Look } from "../engine/mode";
import { isSegmentOf, Tile } from "../engine/tile";
import { addTurns } from "./facing";
import { addMeal, meal } from "./meal";
import { Ink } from "./surface";

const HUES = Ink.Count - Ink.Hue;

export const effects = {
  paint: board.screen.paint,
  /** What draws a cell that holds nothing. */
  floor: Tile.Floor,
  /** Under the neon look: where the player's tail was last seen, and the cell that it left before. */
  tail: 0,
  glow: 0,
};

/** A look pays in time and RAM only for what it uses. */
export function useEffects(look: Look, grid: boolean): void {
  effects.floor = grid ? Tile.Grid : Tile.Floor;
  effects.tail = look === Look.Neon ? game.player.tail : 0;
  if (game.waiting || !effects.tail) effects.glow = 0;
  if (game.waiting) meal.cell = 0;
  // With the glow as well, a bulge would make a plain move too many cells.
  meal.ticks = effects.tail ? 1 : 2;
  dropEffects();
  if (carried.looks && look === Look.Rainbow) useHues();
  else if (carried.grid && grid) useGrid();
}

export function dropEffects(): void {
  effects.paint = board.screen.paint;
}

/** Paints the cells that the last tick changed. */
export function paintChanges(): void {
  if (game.news) addNews();
  if (carried.looks && effects.tail) addGlow(arena.changes);
  arena.changes.forEach(effects.paint);
}

function addNews(): void {
  addMeal();
  addTurns();
}

function addGlow(changes: Changes): void {
  if (game.player.tail !== effects.tail) {
    if (effects.glow && !arena.cells[effects.glow]) changes[effects.glow] = Tile.Floor;
    effects.glow = effects.tail;
    effects.tail = game.player.tail;
  }
  // The tail has just left it, or an enemy has.
  if (changes[effects.glow] === Tile.Floor) changes[effects.glow] = Tile.Glow;
}

function useGrid(): void {
  effects.paint = paintOnGrid;
}

function paintOnGrid(tile: number, cell: number): void {
  board.screen.paint(tile || Tile.Grid, cell);
}

function useHues(): void {
  effects.paint = paintHues;
}

/** A hue belongs to a place, so that a segment keeps its colour and need not be drawn again. */
function paintHues(tile: number, cell: number): void {
  board.screen.paint(tile > Tile.Rim ? banded(tile, cell) : tile || effects.floor, cell);
}

/** One bit has no hues, so every second segment is a bead. */
function banded(tile: Tile, cell: number): Tile {
  const diagonal = columnOf(cell) + rowOf(cell) + 1;
  if (display.colours === "mono")
    return diagonal & 1 && isSegmentOf(Tile.Body, tile) ? tile + (Tile.Bulge - Tile.Body) : tile;
  board.screen.inks![Ink.Body] = board.screen.inks![Ink.Hue + (diagonal % HUES)];
  return tile;
}
