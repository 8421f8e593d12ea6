import { Tile } from "../tile";
import type { TileKind } from "./kind";

/** What it pays depends on how long it has lain, so Retro's rule settles that. */
export const bonus: TileKind = {
  name: "Bonus",
  tile: Tile.Bonus,
  letter: "B",
  art: `
    ..y.....y.. .y....y. .y.y. y..y y.y yy y
    ...y...y... ..y..y.. yyyyy .yy. yyy .y
    ..yyyyyyy.. .yyyyyy. y.y.y yyyy y.y
    .yy.yyy.yy. yy.yy.yy yyyyy y..y
    yyy.yyy.yyy yyyyyyyy y.y.y
    yyyyyyyyyyy .yyyyyy.
    yyyyyyyyyyy y.y..y.y
    .yyyyyyyyy. y.y..y.y
    y.yyyyyyy.y
    y.y.y.y.y.y
    ..y.....y..
  `,
};
