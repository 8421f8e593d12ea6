// The arena is one typed array. A row of Rim lies above it and another below, and one column of
// Rim serves as both sides, so a neighbour is always inside the array and cell 0 can mean "none".
import { game } from "./game";
import { Tile, Way } from "./tile";

export function openArena(width: number, height: number, wraps: boolean): void {
  const stride = width + 1;
  const cells = new Uint8Array(stride * (height + 2));
  // Espruino's fill(value, from, to) visits the whole array; a subarray's visits only its own part.
  cells.subarray(0, stride).fill(Tile.Rim);
  cells.subarray(-stride).fill(Tile.Rim);
  for (let y = 1; y <= height; y++) cells[y * stride + width] = Tile.Rim;
  game.cells = cells;
  game.stride = stride;
  game.steps = [-stride, 1, stride, -1];
  game.width = width;
  game.height = height;
  game.wraps = wraps;
  game.room = width * height;
}

export function cellAt(x: number, y: number): number {
  return (y + 1) * game.stride + x;
}

export function positionOf(cell: number): [number, number] {
  return [cell % game.stride, ((cell / game.stride) | 0) - 1];
}

/** The first cell after `cell` that holds `tile`, or 0. The search is native. */
function findTile(tile: Tile, cell: number): number {
  const last = game.cells.length - 1;
  // Espruino's indexOf takes ten times as long to miss as to reach the end, so it is never left to miss.
  game.cells[last] = tile;
  cell += game.cells.subarray(cell + 1).indexOf(tile) + 1;
  game.cells[last] = Tile.Rim;
  return cell % last;
}

/** Where a move from `cell` arrives, after any portals and wrapping edges. */
export function ahead(cell: number, way: Way): number {
  "ram";
  const tile = game.cells[(cell += game.steps[way])];
  return tile < Tile.Portal || tile > Tile.Rim ? cell : beyond(cell, way, tile);
}

function beyond(cell: number, way: Way, tile: Tile): number {
  const step = game.steps[way];
  while (tile >= Tile.Portal && (tile < Tile.Rim || (tile === Tile.Rim && game.wraps))) {
    if (tile === Tile.Rim) cell -= step * (way & 1 ? game.width : game.height);
    else cell = (findTile(tile, cell) || findTile(tile, 0)) + step;
    tile = game.cells[cell];
  }
  return cell;
}
