// The rounds of a linked duel. They pass in frames and not by the clock, so both sides agree on them.
import { game } from "../../engine/game";
import { startRound } from "../../engine/round";
import { Steer, turn } from "../../engine/steering";
import { applyInputs, endFrame } from "../../link/lockstep";
import { catchUp } from "../../view/arrears";
import { countGame } from "../counts";
import { daily } from "../daily";
import { endMoment, stepMoment } from "../moments";
import { session, showGame, uncoverGame } from "../session";
import { announce, playTick } from "./playing";
import { readyHeading } from "./ready";
import { BETWEEN_ROUNDS_MS, showVerdict } from "./results";

/** Before a round, the panel shows for a while and then the bare arena for a moment. */
const PANEL_MS = 1800;
const CLEAR_MS = 600;

/** Milliseconds left of the rest before or after a round. */
let rest = 0;

export function playFrame(): void {
  applyInputs();
  if (game.outcome || rest > 0) passRest();
  else {
    playTick();
    if (game.news) announce();
    if (game.outcome) finishRound();
  }
  endFrame();
}

function finishRound(): void {
  if (!game.over) showVerdict();
  rest = BETWEEN_ROUNDS_MS;
}

function passRest(): void {
  rest -= game.period;
  if (game.outcome) {
    if (rest <= 0) beginRound();
    else stepMoment();
  } else if (rest <= CLEAR_MS && rest + game.period > CLEAR_MS) {
    uncoverGame();
    catchUp();
  }
}

export function beginRound(): void {
  endMoment();
  if (game.outcome) startRound();
  if (carried.daily) daily.day = 0;
  if (carried.records) countGame();
  // There is no waiting for a first turn.
  turn(game.snakes[0], Steer.Straight);
  rest = PANEL_MS + CLEAR_MS;
  showGame([readyHeading(), "Get ready", session.controls.hint[0]]);
}
