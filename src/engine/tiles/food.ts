import { game, News, Outcome } from "../game";
import { endRound } from "../round";
import { placeFood } from "../scatter";
import { Tile } from "../tile";
import type { TileKind } from "./kind";

export const food: TileKind = {
  name: "Food",
  tile: Tile.Food,
  letter: "F",
  inPuzzles: true,
  isPassable: true,
  grows: true,
  taken(snake) {
    placeFood();
    if (snake !== game.player) return;
    game.score += game.mode.points ? game.mode.points() : 1;
    game.news |= News.Ate;
    game.mode.fed?.();
    // A lone snake that has filled its arena has won.
    if (!game.food && !game.outcome && !game.snakes[1]) endRound(Outcome.Won);
  },
  art: `
    ......ll... ....ll.. ..l.. .ff. .f. ff f
    .....lll... ...l.... .fff. f..f f.f f.
    ..ff.l.ff.. .ffffff. .fff. f..f .f.
    .fffffffff. ff.fffff .fff. .ff.
    .ff.ffffff. ffffffff .....
    .f.fffffff. ffffffff
    .fffffffff. .ffffff.
    .fffffffff. ..ffff..
    .fffffffff.
    ..fffffff..
    ...ff.ff...
  `,
};
