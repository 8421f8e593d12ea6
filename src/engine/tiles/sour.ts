import { Tile } from "../tile";
import type { TileKind } from "./kind";

/** In a puzzle, it makes the snake one shorter. Nobody has to eat it. */
export const sour: TileKind = {
  name: "Sour plum",
  tile: Tile.Added + 2,
  letter: "S",
  inPuzzles: true,
  isPassable: true,
  art: `
    ......l.... ....l... ..x.. ....
    .....l..... ..xxxx.. .x.x. xxxx
    ...xxxxx... .xxxxxx. x...x .xx.
    ..xxxxxxx.. xxxxxxxx .x.x. ....
    .xxxxxxxxx. x......x ..x..
    .xx.....xx. xxxxxxxx
    .xx.....xx. .xxxxxx.
    .xxxxxxxxx. ..xxxx..
    ..xxxxxxx..
    ...xxxxx...
    ...........
  `,
};
