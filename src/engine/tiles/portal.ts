// Nothing ever stops on a portal. A move into one goes on from its twin: see `ahead` in arena.ts.
import { Tile } from "../tile";
import type { TileKind } from "./kind";

export const firstPortal: TileKind = {
  name: "Portal 1",
  tile: Tile.Portal,
  letter: "1",
  inLevels: true,
  art: `
    ...ppppp... ..pppp.. .ppp. pppp ppp pp p
    ..ppppppp.. .pp..pp. p...p p..p p.p ..
    .pp.....pp. pp....pp p.p.p p..p ppp
    pp...p...pp p..pp..p p...p pppp
    pp..ppp..pp p..pp..p .ppp.
    pp.ppppp.pp pp....pp
    pp..ppp..pp .pp..pp.
    pp...p...pp ..pppp..
    .pp.....pp.
    ..ppppppp..
    ...ppppp...
  `,
};

export const secondPortal: TileKind = {
  name: "Portal 2",
  tile: Tile.Portal + 1,
  letter: "2",
  inLevels: true,
  art: `
    yyyyyyyyyyy yyyyyyyy ppppp pppp p.p p. p
    yyyyyyyyyyy y......y p...p .... p.p p.
    yy.......yy y.yyyy.y p.p.p .... p.p
    yy.......yy y.y..y.y p...p pppp
    yy..yyy..yy y.y..y.y ppppp
    yy..yyy..yy y.yyyy.y
    yy..yyy..yy y......y
    yy.......yy yyyyyyyy
    yy.......yy
    yyyyyyyyyyy
    yyyyyyyyyyy
  `,
};

export const thirdPortal: TileKind = {
  name: "Portal 3",
  tile: Tile.Portal + 2,
  letter: "3",
  inLevels: true,
  art: `
    .....x..... ...xx... ..p.. p..p ppp .p p
    ....xxx.... ..x..x.. .p.p. p..p ... p.
    ...xx.xx... .x....x. p.p.p p..p ppp
    ..xx...xx.. x..xx..x .p.p. p..p
    .xx..x..xx. x..xx..x ..p..
    xx..xxx..xx .x....x.
    .xx..x..xx. ..x..x..
    ..xx...xx.. ...xx...
    ...xx.xx...
    ....xxx....
    .....x.....
  `,
};
