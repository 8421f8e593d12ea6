import { game } from "../game";
import type { Mode } from "../mode";
import { beginWithFood } from "../round";
import { speedStatus } from "./status";

const SHORTEST_PERIOD = 60;

export function classic(): Mode {
  "cold";
  return {
    name: "Classic",
    summary: "Eat, speed up",
    lesson: ["Eat to grow.", "Keep off the walls"],
    width: 20,
    height: 20,
    begin: beginWithFood,
    fed() {
      if (game.period > SHORTEST_PERIOD) game.period -= 2;
    },
    status: speedStatus,
  };
}
