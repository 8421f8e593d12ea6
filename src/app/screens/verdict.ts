// How a round ended. The next one follows by itself.
import { game, Outcome } from "../../engine/game";
import { ratingOfRound } from "../features/questions";
import { plainFanfare } from "../features/tunes";
import { isDuel } from "../modes";
import { Phase, resume, type Screen } from "../screen";
import { players } from "../session";
import { beginFanfare, FRAME_MS, HAS_FANFARES, stepFanfare } from "./fanfares";
import { paintOverGame } from "./over-game";
import { pressInGame } from "./playing";

export const BETWEEN_ROUNDS_MS = 1200;

const VERDICTS: Record<number, string> = {
  [Outcome.Wall]: "Hit a wall",
  [Outcome.Self]: "Bit your tail",
  [Outcome.Enemy]: "Caught",
  [Outcome.Rival]: "Hit the rival",
  [Outcome.Time]: "Time is up",
  [Outcome.Won]: "All clear",
};

let framesLeft = 0;

export const isWon = (): boolean => game.outcome === Outcome.Won;

export function verdictOfRound(): string {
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

export function paintVerdict(): void {
  const paid = tally();
  paintOverGame(
    [verdictOfRound()].concat(ratingOfRound() || [], paid ? [paid, "Score " + game.score] : []),
  );
}

function beat(): void {
  if (HAS_FANFARES) stepFanfare();
  if (!--framesLeft) resume();
}

export function verdict(): Screen {
  framesLeft = BETWEEN_ROUNDS_MS / FRAME_MS;
  if (HAS_FANFARES) beginFanfare(plainFanfare());
  return { phase: Phase.Between, paint: paintVerdict, press: pressInGame, beat, period: FRAME_MS };
}
