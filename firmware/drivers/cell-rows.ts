// Whole rows of cells, searched and translated by native calls.
import { Tile } from "../../src/engine/tile";
import type { Screen } from "../../src/view/screen";

const NEW_LINE = 10;

/* eslint-disable no-control-regex -- as characters, a Floor is 0, a Wall is 4 and a Rim is 8 */
export const hasWalls = (rows: Uint8Array): boolean => /\x04/.test(E.toString(rows));

export const forEachPiece: Screen["forEachPiece"] = (first, rows, action) => {
  const text = E.toString(rows);
  const piece = /[^\x00\x04\x08]/g;
  for (let found; (found = piece.exec(text));) action(first + found.index);
};
/* eslint-enable no-control-regex */

/** The rows as lines of text. The arguments are the codes of its characters. */
export function sketch(rows: Uint8Array, floor: number, piece: number, wall: number): string {
  "cold";
  const codes = new Uint8Array(Tile.Count).fill(piece);
  const text = new Uint8Array(rows.length);
  codes[Tile.Floor] = floor;
  codes[Tile.Wall] = wall;
  codes[Tile.Rim] = NEW_LINE;
  E.mapInPlace(rows, text, codes);
  return E.toString(text);
}
