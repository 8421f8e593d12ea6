import { game } from "../../engine/game";
import { isCutShort } from "../../engine/log";
import { IS_PLAIN } from "../../view/layout";
import { endingAfter, fanfareOfGame, recordToBeat } from "../features/questions";
import { isDuel } from "../modes";
import { store } from "../saves/store";
import { Phase, playAgain, toMenu, type Screen } from "../screen";
import { isFriendly, isLinked, players } from "../session";
import {
  beginFanfare,
  endFanfare,
  FRAME_MS,
  HAS_FANFARES,
  plainFanfare,
  RECORD,
  stepFanfare,
} from "./fanfares";
import { paintOverGame, pressOnChoices, showChoices } from "./over-game";
import { isWon, tally, verdictOfRound } from "./verdict";

/** Presses meant for the snake must not skip the result. */
const DEAF_SECONDS = 0.7;

function ending(): string[] {
  const verdict = verdictOfRound();
  if (!isDuel(game.mode.levels))
    return endingAfter(verdict) || [isWon() ? "You win!" : "Game over", tally() || verdict];
  const winner = players() > 1 ? verdict : isWon() ? "You win!" : "Rival wins";
  return [winner, "Rounds " + game.mode.status()];
}

/** A narrow panel has no room for both numbers on a line. */
function scores(isRecord: boolean): string[] {
  if (isFriendly()) return [];
  if (isRecord) return [(store.fault ? "Not kept: " : "New record: ") + game.score];
  if (IS_PLAIN) return ["Score " + game.score, "Best " + recordToBeat()];
  return ["Got " + game.score + ", best " + recordToBeat()];
}

export function gameOver(isRecord: boolean): Screen {
  if (HAS_FANFARES)
    beginFanfare(fanfareOfGame() || (isRecord && !store.fault ? RECORD : plainFanfare()));
  return {
    phase: Phase.Over,
    paint(before) {
      const lines = ending().concat(scores(isRecord), isCutShort() ? "Replay cut short" : []);
      paintOverGame(before, lines, true);
      showChoices({
        first: { label: isLinked() ? "Rematch" : "Again", pick: playAgain },
        second: { label: "Menu", pick: toMenu },
        back: toMenu,
      });
    },
    stir: HAS_FANFARES ? endFanfare : undefined,
    press: pressOnChoices,
    beat: HAS_FANFARES ? stepFanfare : undefined,
    period: FRAME_MS,
    deafSeconds: DEAF_SECONDS,
  };
}
