// What several modes show in the score bar.
import { game } from "../game";

export function speedStatus(): string {
  return game.period ? (1000 / game.period).toFixed(1) + "/s" : "Step";
}
