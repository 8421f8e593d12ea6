// What several modes show in the score bar.
import { game } from "../game";

/** The lives left. The font draws a star as a heart. */
export function hearts(): string {
  return " *" + game.lives;
}

export function speedStatus(): string {
  return game.period ? (1000 / game.period).toFixed(1) + "/s" : "Step";
}
