// In a puzzle, every gate is open while something lies on a plate.
import { Tile } from "../tile";
import type { TileKind } from "./kind";

export const plate: TileKind = {
  name: "Plate",
  tile: Tile.Added + 5,
  letter: "_",
  inPuzzles: true,
  isPassable: true,
  art: `
    ........... ........ ..... ....
    ........... ........ ..... ....
    ........... ........ ..... .yy.
    ........... ........ .yyy. yyyy
    ........... ..yyyy.. yyyyy
    ...yyyyy... ..yyyy..
    ...yyyyy... tttttttt
    ...yyyyy... tttttttt
    .ttttttttt.
    .ttttttttt.
    ...........
  `,
};

export const gate: TileKind = {
  name: "Gate",
  tile: Tile.Added + 6,
  letter: "=",
  inPuzzles: true,
  art: `
    yyyyyyyyyyy yyyyyyyy yyyyy yyyy
    yyyyyyyyyyy y.y..y.y y.y.y y.y.
    yy.y.y.y.yy y.y..y.y y.y.y y.y.
    yy.y.y.y.yy yyyyyyyy y.y.y yyyy
    yy.y.y.y.yy y.y..y.y yyyyy
    yyyyyyyyyyy y.y..y.y
    yy.y.y.y.yy y.y..y.y
    yy.y.y.y.yy yyyyyyyy
    yy.y.y.y.yy
    yyyyyyyyyyy
    yyyyyyyyyyy
  `,
};

export const openGate: TileKind = {
  name: "Open gate",
  tile: Tile.Added + 7,
  letter: "-",
  isPassable: true,
  art: `
    yyy.....yyy yy....yy y...y y..y
    yy.......yy y......y ..... ....
    y.........y ........ ..... ....
    ........... ........ ..... y..y
    ........... ........ y...y
    ........... ........
    ........... y......y
    ........... yy....yy
    y.........y
    yy.......yy
    yyy.....yyy
  `,
};
