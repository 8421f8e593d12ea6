import { Tile } from "../tile";
import type { TileKind } from "./kind";

/** In a puzzle: floor that falls once the tail has left it. */
export const crack: TileKind = {
  name: "Cracked floor",
  tile: Tile.Added + 3,
  letter: "~",
  inPuzzles: true,
  isPassable: true,
  art: `
    ........... ........ ..... ....
    ..t......t. .t....t. .t..t .t..
    ...t....t.. ..t..t.. ..t.. ...t
    ...t..tt... ...tt... .t.t. .t..
    ....tt..... ...t.... .....
    ....t...... ..t.tt..
    ...t.tt.... .t....t.
    ..t....t... ........
    .t.....t...
    ........t..
    ...........
  `,
};

export const hole: TileKind = {
  name: "Hole",
  tile: Tile.Added + 4,
  letter: "%",
  art: `
    .tttt.tttt. .ttt.tt. .tt.t .tt.
    ttttttttttt tttttttt ttttt tttt
    ttttttttttt tttttttt tttt. tttt
    .tttttttttt .ttttttt .tttt .tt.
    tttttttttt. ttttttt. tt.t.
    ttttttttttt tttttttt
    .tttttttttt tttttttt
    ttttttttttt .tt.ttt.
    tttttttttt.
    ttttttttttt
    .ttt.tttt..
  `,
};
