// How a round or a game ended.
import { game, Outcome } from "../../engine/game";
import { isCutShort } from "../../engine/log";
import type { Item } from "../../view/list";
import { paintChoices, paintPanel } from "../../view/panel";
import { cue } from "../cues";
import { Pref, profile } from "../profile";
import { enterPhase, Phase, players, session } from "../session";

interface Ways {
  choices: Item[];
  linkedChoices: Item[];
  back: () => void;
}

export const BETWEEN_ROUNDS_MS = 1200;
/** To play again, or to leave. */
const CHOICES = 2;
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

/** Sounds the end of a round and says what happened. */
function verdict(): string {
  const won = game.outcome === Outcome.Won;
  cue(won ? 120 : 250, won ? 2500 : 400);
  if (carried.duels && game.snakes.length > 1) {
    if (game.snakes[0].alive === game.snakes[1].alive) return "A draw";
    if (players() > 1) return "Player " + (game.snakes[0].alive ? 1 : 2) + " wins";
    if (won) return "Rival crashed";
  }
  return VERDICTS[game.outcome];
}

export function showVerdict(): void {
  "cold";
  paintPanel([verdict()]);
}

/** Takes the score for the record if it has earned it, and says how the game ended. */
function conclude(): string[] {
  "cold";
  const record = Pref.Record + game.setup.mode;
  const friendly = carried.duels && game.snakes.length > 1 && !game.setup.rival;
  const beaten = !game.setup.length && !friendly && game.score > profile[record];
  if (beaten) profile[record] = game.score;
  const heading = game.outcome === Outcome.Won && players() < 2 ? "You win!" : "Game over";
  const lines = [beaten ? "* New record *" : heading, verdict()];
  if (!friendly) lines.push("Best " + profile[record]);
  if (beaten) cue(200, 3500);
  if (isCutShort()) lines.push("Replay cut short");
  return lines;
}

export function showGameOver(ways: Ways): void {
  enterPhase(Phase.Over);
  paintPanel(conclude(), CHOICES);
  paintChoices(board.radio && session.link ? ways.linkedChoices : ways.choices, ways.back);
  session.deafUntil = board.system.now() + DEAF_SECONDS;
}
