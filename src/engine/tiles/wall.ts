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
    wwwwwwwwwwm wwwwwwwm wmwmw wmwm www ww w
    wwwwwwwwwwm wwwwwwwm mwmwm mwmw www ww
    wwwwwwwwwwm wwwwwwwm wmwmw wmwm www
    wwwwwwwwwwm mmmmmmmm mwmwm mwmw
    mmmmmmmmmmm wwwmwwww wmwmw
    wwwwmwwwwww wwwmwwww
    wwwwmwwwwww wwwmwwww
    wwwwmwwwwww mmmmmmmm
    wwwwmwwwwww
    wwwwmwwwwww
    mmmmmmmmmmm
  `,
};
