// The arena is one typed array. A row of Rim lies above it and another below, and one column of
// Rim serves as both sides, so a neighbour is always inside the array and cell 0 can mean "none".
import { Tile } from "./tile";
import { isAcross, type Way } from "./way";

/** New tiles, as a sparse array by cell. However often a tick sets a cell, it is here once. */
export type Changes = Tile[];

export const arena = {
  cells: new Uint8Array(0),
  changes: [] as Changes,
  /** What to add to a cell to reach its neighbour, by Way. */
  steps: [] as number[],
  stride: 0,
  width: 0,
  height: 0,
  wraps: false,
  /** How many cells the level has left bare. */
  room: 0,
  /** A bit for each cell that the snake could not get out of again, if there are any. */
  blind: undefined as Uint8Array | undefined,
};

/** With its Rim. */
export const cellCount = (width: number, height: number): number => (width + 1) * (height + 2);

export function openArena(width: number, height: number, wraps: boolean): void {
  const stride = width + 1;
  const cells = new Uint8Array(cellCount(width, height));
  // Espruino's fill(value, from, to) visits the whole array; a subarray's visits only its own part.
  cells.subarray(0, stride).fill(Tile.Rim);
  cells.subarray(-stride).fill(Tile.Rim);
  for (let y = 1; y <= height; y++) cells[y * stride + width] = Tile.Rim;
  arena.cells = cells;
  arena.stride = stride;
  arena.steps = [-stride, 1, stride, -1];
  arena.width = width;
  arena.height = height;
  arena.wraps = wraps;
  arena.room = width * height;
  arena.blind = undefined;
}

/** Every change to a cell in play goes through here. */
export function setCell(cell: number, tile: Tile): void {
  arena.changes[cell] = arena.cells[cell] = tile;
}

export const cellAt = (x: number, y: number): number => (y + 1) * arena.stride + x;
export const columnOf = (cell: number): number => cell % arena.stride;
export const rowOf = (cell: number): number => ((cell / arena.stride) | 0) - 1;
export const positionOf = (cell: number): [number, number] => [columnOf(cell), rowOf(cell)];

/** The cell next to `cell`, even if that is the Rim or a portal. */
export const beside = (cell: number, way: Way): number => cell + arena.steps[way];

/** Where a move from `cell` arrives, after any portals and wrapping edges. */
export function ahead(cell: number, way: Way): number {
  cell = beside(cell, way);
  const tile = arena.cells[cell];
  return tile < Tile.Portal || tile > Tile.Rim ? cell : beyond(cell, way, tile);
}

function beyond(cell: number, way: Way, tile: Tile): number {
  const step = arena.steps[way];
  while (tile >= Tile.Portal && (tile < Tile.Rim || (tile === Tile.Rim && arena.wraps))) {
    if (tile === Tile.Rim) cell -= step * (isAcross(way) ? arena.width : arena.height);
    else {
      // A portal has two ends, so neither search can miss, which would take Espruino ten times as long.
      const first = arena.cells.indexOf(tile);
      if (first < cell) cell = first + step;
      else cell += arena.cells.subarray(cell + 1).indexOf(tile) + 1 + step;
    }
    tile = arena.cells[cell];
  }
  return cell;
}
