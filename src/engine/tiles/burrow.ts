import { Tile } from "../tile";
import type { TileKind } from "./kind";

/** Where a puzzle ends. It is shut until every apple has been eaten. */
export const burrow: TileKind = {
  name: "Burrow",
  tile: Tile.Added,
  letter: "H",
  inPuzzles: true,
  art: `
    ...ppppp... ..pppp.. .ppp. .pp.
    ..ppppppp.. .pp..pp. p...p p..p
    .pp.....pp. pp....pp p...p p..p
    pp.......pp p......p p...p pppp
    pp.......pp p......p ppppp
    pp.......pp p....p.p
    pp.....p.pp p......p
    pp.......pp pppppppp
    pp.......pp
    ppppppppppp
    ppppppppppp
  `,
};

export const openBurrow: TileKind = {
  name: "Open burrow",
  tile: Tile.Added + 1,
  letter: "h",
  isPassable: true,
  art: `
    ...bbbbb... ..bbbb.. .bbb. .bb.
    ..bbbbbbb.. .bbttbb. bbbbb bbbb
    .bbtttttbb. bbttttbb bbbbb bbbb
    bbtttttttbb bttttttb bb.bb b..b
    bbtttttttbb bttttttb bb.bb
    bbtttttttbb bttttttb
    bbtttttttbb bttttttb
    bbtttttttbb bttttttb
    bbtttttttbb
    bbtttttttbb
    bbtttttttbb
  `,
};
