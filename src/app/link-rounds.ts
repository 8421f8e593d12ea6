// The rounds of a linked duel. They pass in frames and not by the clock, so both sides agree on them.
import { game } from "../engine/game";
import { stepGame } from "../engine/play";
import { startRound } from "../engine/round";
import { Steer, turn } from "../engine/steering";
import { endFrame, inputOf } from "../link/lockstep";
import { paintPanel } from "../view/panel";
import { announce, BETWEEN_ROUNDS_MS } from "./play";
import { showVerdict } from "./results";
import { session, showGame, uncoverGame } from "./session";

/** Before a round, the panel shows for a while and then the bare arena for a moment. */
const PANEL_MS = 1800;
const CLEAR_MS = 600;

/** Milliseconds left of the rest before or after a round. */
let rest: number;

export function playFrame(): void {
  for (let i = 0, input; i < 2 && !game.outcome; i++)
    if ((input = inputOf(i))) turn(game.snakes[i], input - 1);
  if (game.outcome) {
    if ((rest -= game.period) <= 0) beginRound();
  } else if (rest > 0) {
    if (rest > CLEAR_MS && rest - game.period <= CLEAR_MS) uncoverGame();
    rest -= game.period;
  } else {
    stepGame();
    announce();
    if (game.outcome && !game.over) {
      showVerdict();
      rest = BETWEEN_ROUNDS_MS;
    }
  }
  endFrame();
}

export function beginRound(): void {
  "cold";
  if (game.outcome) startRound();
  // There is no waiting for a first turn.
  turn(game.snakes[0], Steer.Straight);
  rest = PANEL_MS + CLEAR_MS;
  showGame();
  const you = board.display.colours === "mono" ? "You are solid" : "You are green";
  paintPanel(["Get ready", you].concat(session.controls.hint.split("|")));
}
