// What several modes show in the score bar.
import { game } from "../game";
import { periodOf } from "../speed";

/** Classic passes through the speeds as it quickens, and goes beyond the last. */
export function speedStatus(): string {
  let { speed } = game.setup;
  while (game.period <= periodOf(speed + 1) && speed) speed++;
  return speed ? "Speed " + speed : "Step";
}
