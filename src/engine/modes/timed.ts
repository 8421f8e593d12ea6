import { game, News, Outcome } from "../game";
import type { Mode } from "../mode";
import { beginWithFood, endRound } from "../round";
import { stepSolo } from "../solo";
import { DEFAULT_SPEED, periodOf } from "../speed";

const MILLISECONDS = 60000;

export const timedState = { millisecondsLeft: 0 };

const secondsLeft = () => Math.ceil(timedState.millisecondsLeft / 1000);
/** How long the bar still shows the same second, less one millisecond. */
const restOfSecond = () => (timedState.millisecondsLeft + 999) % 1000;

export function timed(): Mode {
  return {
    name: "Timed",
    summary: "Just a minute",
    picture: "T",
    lesson: ["Eat all you can", "in 60 seconds"],
    width: 20,
    height: 20,
    begin() {
      beginWithFood();
      timedState.millisecondsLeft = MILLISECONDS;
    },
    rule,
    status: () => "Time " + secondsLeft(),
    fields(keep) {
      timedState.millisecondsLeft = keep(timedState.millisecondsLeft);
    },
  };
}

/** The clock counts ticks, so pauses are free and a replay ends on the same one. */
function rule(): () => void {
  // A turn-based step costs what a tick does at the default speed.
  const period = periodOf(game.setup.speed || DEFAULT_SPEED);
  return () => {
    stepSolo();
    if (restOfSecond() < period) game.news |= News.Changed;
    if ((timedState.millisecondsLeft -= period) <= 0) {
      timedState.millisecondsLeft = 0;
      if (!game.outcome) endRound(Outcome.Time);
    }
  };
}
