import { Tile } from "../tile";
import type { TileKind } from "./kind";

/** It moves too, so Hunt's rule settles who has met whom. */
export const enemy: TileKind = {
  name: "Enemy",
  tile: Tile.Enemy,
  letter: "E",
  art: `
    .x.......x. .x....x. x...x xxxx x.x x. x
    ..x.xxx.x.. ..xxxx.. xxxxx x..x .x. xx
    ..xxxxxxx.. .xxxxxx. x.x.x xxxx xxx
    .xxxxxxxxx. xx.xx.xx xxxxx x..x
    xx..xxx..xx xx.xx.xx .x.x.
    xx..xxx..xx xxxxxxxx
    xxxxxxxxxxx xxxxxxxx
    xxxxxxxxxxx x.x..x.x
    xxx.x.x.xxx
    xxxxxxxxxxx
    x.x.x.x.x.x
  `,
};
