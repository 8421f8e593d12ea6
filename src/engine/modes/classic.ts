import { game } from "../game";
import type { Mode } from "../mode";
import { beginWithFood } from "../round";
import { speedStatus } from "./status";

/** In milliseconds. */
const SHORTEST_PERIOD = 60;
const LEAST_STEP = 2;
/** A game with large cells is short, so each food takes it a twentieth of the way to this period. */
const BRISK_PERIOD = 100;
const STEPS_TO_BRISK = 20;

export function classic(): Mode {
  return {
    name: "Classic",
    summary: "Eat, speed up",
    picture: "...F >v.. .v.0 .>>^",
    lesson: ["Eat to grow.", "Keep off the walls"],
    width: 20,
    height: 20,
    begin: beginWithFood,
    fed() {
      const share = game.setup.bigColumns && ((game.period - BRISK_PERIOD) / STEPS_TO_BRISK) | 0;
      if (game.period > SHORTEST_PERIOD) game.period -= Math.max(share, LEAST_STEP);
    },
    status: speedStatus,
  };
}
