import { Tile } from "../../src/engine/tile";

const NEW_LINE = 10;

/** Rows of cells as lines of text, in one native call. The arguments are the codes of its characters. */
export function sketch(rows: Uint8Array, floor: number, piece: number, wall: number): string {
  const codes = new Uint8Array(Tile.Count).fill(piece);
  const text = new Uint8Array(rows.length);
  codes[Tile.Floor] = floor;
  codes[Tile.Wall] = wall;
  codes[Tile.Rim] = NEW_LINE;
  E.mapInPlace(rows, text, codes);
  return E.toString(text);
}
