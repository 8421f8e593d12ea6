import { game, News, Outcome } from "../game";
import type { Mode } from "../mode";
import { beginWithFood, endRound } from "../round";
import { stepSolo } from "../solo";
import { DEFAULT_SPEED, periodOf } from "../speed";

const MILLISECONDS = 60000;

export function timed(): Mode {
  "cold";
  return {
    name: "Timed",
    about: "A minute to feast",
    width: 20,
    height: 20,
    begin() {
      beginWithFood();
      game.left = MILLISECONDS;
    },
    rule,
    status: () => "Time " + Math.ceil(game.left / 1000),
  };
}

/** The clock counts ticks, so pauses are free and a replay ends on the same one. */
function rule(): () => void {
  "cold";
  // A turn-based step costs what a tick does at the default speed.
  const period = periodOf(game.setup.speed || DEFAULT_SPEED);
  return () => {
    "ram";
    stepSolo();
    // True when this tick takes the clock to a new whole second.
    if ((game.left + 999) % 1000 < period) game.news |= News.Changed;
    if ((game.left -= period) <= 0) {
      game.left = 0;
      if (!game.outcome) endRound(Outcome.Time);
    }
  };
}
