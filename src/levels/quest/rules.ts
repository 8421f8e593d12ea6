import { attempt, campaign } from "../../engine/campaign";
import { game } from "../../engine/game";
import type { Mode } from "../../engine/mode";

const LIVES = 3;

export function quest(): Mode {
  return campaign({
    name: "Quest",
    summary: "Twelve levels",
    picture: "*",
    featured: true,
    lesson: ["Eat to clear a level.", "No crash? A life back"],
    width: 14,
    height: 13,
    lives: LIVES,
    cleared() {
      if (!attempt.crashes && game.lives < LIVES) game.lives++;
    },
  });
}
