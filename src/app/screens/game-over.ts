import { game } from "../../engine/game";
import { isCutShort } from "../../engine/log";
import { isThinking } from "../../view/thinking";
import { endingWith, fanfareOfGame, ratingOfRound, recordToBeat } from "../features/questions";
import { plainFanfare, RECORD } from "../features/tunes";
import { isDuel } from "../modes";
import { store } from "../saves/store";
import { Phase, playAgain, toMenu, type Screen } from "../screen";
import { isFriendly, isLinked, players } from "../session";
import { beginFanfare, endFanfare, FRAME_MS, HAS_FANFARES, stepFanfare } from "./fanfares";
import { paintOverGame, pressOnChoices } from "./over-game";
import { isWon, tally, verdictOfRound } from "./verdict";

/** Presses meant for the snake must not skip the result. */
const DEAF_SECONDS = 0.7;

function scoreLine(isRecord: boolean): string {
  if (isRecord) return (store.fault ? "Not kept: " : "New record: ") + game.score;
  return "Got " + game.score + ", best " + recordToBeat();
}

/** The lines that matter most come first. */
function ending(isRecord: boolean): string[] {
  if (isThinking())
    return ["Solved!", ratingOfRound() || "In " + game.tick + " moves", game.mode.status()];
  const [verdict, score] = [verdictOfRound(), scoreLine(isRecord)];
  if (!isDuel(game.mode.levels))
    return endingWith(score) || [isWon() ? "You win!" : "Game over", score, tally() || verdict];
  const winner = players() > 1 ? verdict : isWon() ? "You win!" : "Rival wins";
  return [winner].concat(isFriendly() ? [] : score, game.mode.status());
}

export function gameOver(isRecord: boolean): Screen {
  if (HAS_FANFARES)
    beginFanfare(fanfareOfGame() || (isRecord && !store.fault ? RECORD : plainFanfare()));
  return {
    phase: Phase.Over,
    paint() {
      const lines = ending(isRecord);
      const again = {
        label: isLinked() ? "Rematch" : isThinking() ? "Next" : "Again",
        pick: playAgain,
      };
      if (isCutShort()) lines.splice(2, 0, "Replay cut short");
      paintOverGame(lines, { all: [again, { label: "Menu", pick: toMenu }], back: toMenu });
    },
    stir: HAS_FANFARES ? endFanfare : undefined,
    press: pressOnChoices,
    beat: HAS_FANFARES ? stepFanfare : undefined,
    period: FRAME_MS,
    deafSeconds: DEAF_SECONDS,
  };
}
