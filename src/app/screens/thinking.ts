// What a mode with no clock adds to the pause: undoing, starting again, and a hint.
import { game } from "../../engine/game";
import { startRound } from "../../engine/round";
import type { Way } from "../../engine/way";
import type { Choice } from "../../view/choices";
import { glass } from "../../view/layout";
import { Exit, leave, Phase, resume, show } from "../screen";
import { showGame } from "./over-game";
import { steer, undo } from "./playing";

const HINT_MS = 400;

function restart(): void {
  startRound();
  resume();
}

/** Starts again, and makes the first moves one by one. */
function showHint(nextWay: () => Way | undefined): void {
  startRound();
  glass.isCovered = true;
  show({
    phase: Phase.CountDown,
    paint: showGame,
    press() {},
    beat() {
      const way = nextWay();
      if (way === undefined) leave(Exit.Play);
      else steer(0, +way);
    },
    period: HINT_MS,
  });
}

/** For the pause. */
export function thinkingChoices(): Choice[] {
  const hint = game.mode.thinking!.hint();
  const all = [
    { label: "Undo", pick: undo },
    { label: "Restart", pick: restart },
  ];
  return hint ? all.concat({ label: "Hint", pick: () => showHint(hint) }) : all;
}
