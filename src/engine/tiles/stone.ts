import { Tile } from "../tile";
import type { TileKind } from "./kind";

/** In a puzzle, the head pushes it onto bare floor or a plate. */
export const stone: TileKind = {
  name: "Stone",
  tile: Tile.Added + 8,
  letter: "&",
  inPuzzles: true,
  art: `
    ........... ........ .rrr. rrr.
    ..rrrrrrr.. .rrrrrr. r..rr r.rr
    .rr..rrrrr. rr..rrrr r.rrr rrrr
    .r..rrrrrrr r..rrrrr rrrrr .rrr
    rr.rrrrrrrr rrrrrrrr .rrr.
    rrrrrrrrrrr rrrrrrrr
    rrrrrrrrrrr rrrrrrrr
    rrrrrrrrrrr .rrrrrr.
    rrrrrrrrrrr
    .rrrrrrrrr.
    ...........
  `,
};
