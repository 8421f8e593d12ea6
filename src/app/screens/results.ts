// How a round or a game ended.
import { game, Outcome } from "../../engine/game";
import { isCutShort } from "../../engine/log";
import type { Choices } from "../../view/choices";
import { IS_PLAIN } from "../../view/layout";
import { paintPanel } from "../../view/panel";
import { daily, isDaily, streakOn } from "../daily";
import { beginMoment, FINALE_MS, Moment, MOMENT_MS, runMoment } from "../moments";
import { isDuel } from "../offered";
import { countScore, isFriendly, recordToBeat } from "../records";
import { enterPhase, Phase, players, session } from "../session";
import { MOST_STARS, movesMade, parOf, starsEarned, starText, totalStars } from "../stars";
import { showChoices } from "./panel";

interface Ways {
  alone: Choices;
  linked: Choices;
}

export const BETWEEN_ROUNDS_MS = 1200;
/** Presses meant for the snake must not skip the result. */
const DEAF_SECONDS = 0.7;

const VERDICTS: Record<number, string> = {
  [Outcome.Wall]: "Hit a wall",
  [Outcome.Self]: "Bit your tail",
  [Outcome.Enemy]: "Caught",
  [Outcome.Rival]: "Hit the rival",
  [Outcome.Time]: "Time is up",
  [Outcome.Won]: "All clear",
};

const isWon = () => game.outcome === Outcome.Won;
const plainMoment = () => (game.player.alive ? Moment.Clear : Moment.Crash);

function verdict(): string {
  if (isDuel(game.mode.levels)) {
    if (game.snakes[0].alive === game.snakes[1].alive) return "A draw";
    if (players() > 1) return "Player " + (game.snakes[0].alive ? 1 : 2) + " wins";
    if (isWon()) return "Rival crashed";
  }
  return VERDICTS[game.outcome];
}

/** What the round paid, if it cleared a level. */
export function tally(): string | undefined {
  return isWon() ? game.mode.tally?.(game.stage) : undefined;
}

function rating(): string {
  return (
    starText(starsEarned()) + " " + movesMade() + ", par " + parOf(game.mode.levels, game.stage)!
  );
}

/** For a game that is over: whether it ended by clearing the last level of a campaign. */
const isFinale = () => carried.stars && isWon() && !!parOf(game.mode.levels, game.stage);

function finale(): string[] {
  const stars =
    totalStars(game.setup.mode, game.stage) + " of " + MOST_STARS * game.stage + " stars";
  return [game.mode.name + " is won!", stars].concat(starsEarned() ? rating() : []);
}

export function showVerdict(): void {
  const paid = tally();
  const lines = paid ? [verdict(), paid, "Score " + game.score] : [verdict()];
  paintPanel(carried.stars && starsEarned() ? lines.concat(rating()) : lines);
  beginMoment(plainMoment());
}

function ending(): string[] {
  if (isFinale()) return finale();
  if (isDaily()) return ["Streak: " + streakOn(daily.day), verdict()];
  if (!isDuel(game.mode.levels)) return [isWon() ? "You win!" : "Game over", tally() || verdict()];
  const winner = players() > 1 ? verdict() : isWon() ? "You win!" : "Rival wins";
  return [winner, "Rounds " + game.mode.status()];
}

/** A narrow panel has no room for both numbers on a line. */
function scores(isRecord: boolean): string[] {
  if (isFriendly()) return [];
  if (isRecord) return ["New record: " + game.score];
  if (IS_PLAIN) return ["Score " + game.score, "Best " + recordToBeat()];
  return ["Got " + game.score + ", best " + recordToBeat()];
}

export function showGameOver(ways: Ways): void {
  enterPhase(Phase.Over);
  const isRecord = countScore();
  showChoices(
    ending().concat(scores(isRecord), isCutShort() ? ["Replay cut short"] : []),
    board.radio && session.link ? ways.linked : ways.alone,
  );
  session.deafUntil = board.system.now() + DEAF_SECONDS;
  beginMoment(isFinale() ? Moment.Finale : isRecord ? Moment.Record : plainMoment());
  runMoment(isFinale() ? FINALE_MS : MOMENT_MS);
}
