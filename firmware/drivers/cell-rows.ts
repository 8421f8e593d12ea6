// Whole rows of cells as text, which native calls can search and draw.
import { Tile } from "../../src/engine/tile";

/** The characters of a sketch. */
export const enum Mark {
  Floor = 32,
  Piece,
  Wall = 35,
}

const NEW_LINE = 10;

/** A Mark for each cell, in lines. Another character may stand for the floor. */
export function sketch(rows: Uint8Array, floor: number): string {
  const codes = new Uint8Array(tileLetters.length).fill(Mark.Piece);
  const text = new Uint8Array(rows.length);
  codes[Tile.Floor] = floor;
  codes[Tile.Wall] = Mark.Wall;
  codes[Tile.Rim] = NEW_LINE;
  E.mapInPlace(rows, text, codes);
  return E.toString(text);
}

export const hasWalls = (text: string): boolean => /#/.test(text);

/** `first` is the cell at which the sketch starts. */
export function forEachPiece(first: number, text: string, action: (cell: number) => void): void {
  const piece = /!/g;
  for (let found; (found = piece.exec(text));) action(first + found.index);
}
