// How a round or a game ended.
import { game, Outcome } from "../engine/game";
import { Log } from "../engine/log";
import { paintChoices, paintPanel } from "../view/panel";
import { after } from "./clock";
import { cue } from "./cues";
import { showMenu } from "./menus";
import { Pref, profile } from "./profile";
import { save } from "./saves";
import { enterPhase, Phase, players, session } from "./session";
import { playAgain } from "./start";

/** Presses meant for the snake must not skip the result. */
const DEAF_SECONDS = 0.7;

/** Sounds the end of a round and says what happened. */
function verdict(): string {
  const won = game.outcome === Outcome.Won;
  cue(won ? 120 : 250, won ? 2500 : 400);
  if (carried.duels && game.snakes.length > 1) {
    if (game.snakes[0].alive === game.snakes[1].alive) return "A draw";
    if (players() > 1) return "Player " + (game.snakes[0].alive ? 1 : 2) + " wins";
    if (won) return "Rival crashed";
  }
  return "|Hit a wall|Bit your tail|Caught|Hit the rival|Time is up|All clear".split("|")[
    game.outcome
  ];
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
  if (game.logged > Log.Size) lines.push("Replay cut short");
  return lines;
}

export function showGameOver(): void {
  "cold";
  enterPhase(Phase.Over);
  paintPanel(conclude(), session.link ? 1 : 2);
  const items = [{ label: "Menu", pick: showMenu }];
  if (!session.link) items.unshift({ label: "Play again", pick: playAgain });
  paintChoices(items, showMenu);
  session.deafUntil = board.system.now() + DEAF_SECONDS;
  // This is still inside the last tick.
  after(50, save);
}
