import { Outcome } from "../game";
import { Tile } from "../tile";
import type { TileKind } from "./kind";

/** All the walls of an arena are drawn at once, an ink at a time. So a wall has only wall, mortar and floor. */
export const wall: TileKind = {
  name: "Wall",
  tile: Tile.Wall,
  letter: "#",
  inLevels: true,
  kills: Outcome.Wall,
  art: `
    wwwwwwwwwwm wwwwwwwm wwwwm wmwm www ww w
    wwwwwwwwwwm wwwwwwwm mmmmm mwmw www ww
    wwwwwwwwwwm wwwwwwwm wwmww wmwm www
    wwwwwwwwwwm mmmmmmmm wwmww mwmw
    mmmmmmmmmmm wwwmwwww mmmmm
    wwwwmwwwwww wwwmwwww
    wwwwmwwwwww wwwmwwww
    wwwwmwwwwww mmmmmmmm
    wwwwmwwwwww
    wwwwmwwwwww
    mmmmmmmmmmm
  `,
};
