// What lies on a puzzle's floor, and may be hidden under the snake or a stone.
import { arena, setCell } from "../arena";
import { keepList, type Keep } from "../mode";
import { Tile } from "../tile";
import { burrow, openBurrow } from "../tiles/burrow";
import { crack, hole } from "../tiles/crack";
import { gate, openGate, plate } from "../tiles/gate";

/** Each is a list of cells, but for the count of apples that are left. */
export const floor = {
  apples: 0,
  burrows: [] as number[],
  cracks: [] as number[],
  plates: [] as number[],
  gates: [] as number[],
};

function cellsOf(tile: Tile): number[] {
  const found: number[] = [];
  for (let from = 0, at; (at = arena.cells.subarray(from).indexOf(tile)) >= 0; from += at + 1)
    found.push(from + at);
  return found;
}

/** Of a level that has just been opened. */
export function surveyFloor(): void {
  floor.apples = cellsOf(Tile.Food).length;
  floor.burrows = cellsOf(burrow.tile);
  floor.cracks = cellsOf(crack.tile);
  floor.plates = cellsOf(plate.tile);
  floor.gates = cellsOf(gate.tile);
  workDoors();
}

export function keepFloor(keep: Keep): void {
  floor.apples = keep(floor.apples);
  floor.burrows = keepList(keep, floor.burrows);
  floor.cracks = keepList(keep, floor.cracks);
  floor.plates = keepList(keep, floor.plates);
  floor.gates = keepList(keep, floor.gates);
}

/** The tail or a stone has left a cell. */
export function vacate(cell: number): void {
  let tile: Tile = Tile.Floor;
  if (floor.cracks.indexOf(cell) >= 0) tile = hole.tile;
  else if (floor.plates.indexOf(cell) >= 0) tile = plate.tile;
  else if (floor.gates.indexOf(cell) >= 0) tile = gate.tile;
  setCell(cell, tile);
}

function swap(cells: number[], from: Tile, to: Tile): void {
  for (const cell of cells) if (arena.cells[cell] === from) setCell(cell, to);
}

/** Opens or shuts the burrow and each gate. One that the snake lies in waits for it. */
export function workDoors(): void {
  if (floor.apples) swap(floor.burrows, openBurrow.tile, burrow.tile);
  else swap(floor.burrows, burrow.tile, openBurrow.tile);
  if (!floor.gates.length) return;
  if (floor.plates.some((cell) => arena.cells[cell] !== plate.tile))
    swap(floor.gates, gate.tile, openGate.tile);
  else swap(floor.gates, openGate.tile, gate.tile);
}
