import { Tile } from "../../../src/engine/tile";
import { Ink } from "../../../src/view/surface";
import { UserError } from "../../formats/errors";
import { packBits, type Picture } from "./sheet";

/** A font's bits run down each column. */
const glyphOf = (tile: Picture, ink: Ink) =>
  tile[0].flatMap((_, x) => tile.map((row) => +(row[x] === ink)));

/** The bitmap of a font that draws the scenery of these tiles: see `Stencil` in art-files.ts. */
export function packStencils(tiles: Picture[]): number[] {
  const wall = tiles[Tile.Wall];
  if (wall.flat().some((ink) => ![Ink.Floor, Ink.Wall, Ink.Mortar].includes(ink)))
    throw new UserError("The drawings of a wall may hold only wall, mortar and floor");
  const grid = glyphOf(tiles[Tile.Grid], Ink.Grid);
  return packBits([...glyphOf(wall, Ink.Wall), ...glyphOf(wall, Ink.Mortar), ...grid], 1);
}
