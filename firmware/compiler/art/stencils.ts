import { Tile } from "../../../src/engine/tile";
import { Ink } from "../../../src/view/screen";
import { UserError } from "../../formats/errors";
import { packBits, type Picture } from "./sheet";

/** By Stencil: the inks that it draws. */
const STENCILS = [[Ink.Wall], [Ink.Grid], [Ink.Mortar]];
const MONO_STENCILS = [[Ink.Wall], [Ink.Wall, Ink.Grid]];

/** A font's bits run down each column. */
const glyphOf = (tile: Picture, inks: Ink[]) =>
  tile.flatMap((_, x) => tile.map((row) => +inks.includes(row[x])));

/** The bitmap of a font that draws the scenery of these tiles: see `Stencil` in art-files.ts. */
export function packStencils(tiles: Picture[], mono: boolean): number[] {
  const wall = tiles[Tile.Wall];
  if (wall.flat().some((ink) => ![Ink.Floor, Ink.Wall, Ink.Mortar].includes(ink)))
    throw new UserError(`tiles-${wall.length}.txt: a wall may hold only wall, mortar and floor`);
  const byMark = [tiles[Tile.Grid], tiles[Tile.Floor], wall];
  const stencils = mono ? MONO_STENCILS : STENCILS;
  const bits = stencils.flatMap((inks) => byMark.flatMap((tile) => glyphOf(tile, inks)));
  return packBits(bits, 1);
}
