// The rounds of a linked duel. They pass in frames and not by the clock, so both sides agree on them.
import { game } from "../../../engine/game";
import { startRound } from "../../../engine/round";
import { Steer, turn } from "../../../engine/steering";
import { applyInputs, endFrame } from "../../../link/lockstep";
import { bar, paintWords } from "../../../view/bar";
import { glass } from "../../../view/layout";
import { wrapped } from "../../../view/wrap";
import { Phase, type Screen } from "../../screen";
import { beginFanfare, stepFanfare } from "../../screens/fanfares";
import { showArena } from "../../screens/over-game";
import { paintPlay, playTick } from "../../screens/playing";
import { readyHeading } from "../../screens/ready";
import { BETWEEN_ROUNDS_MS, paintVerdict } from "../../screens/verdict";
import { session, Tick } from "../../session";
import { tellStarted } from "../events";
import { plainFanfare } from "../tunes";

/** Before a round, the bar has words for a while, and then the score for a moment. */
const WORDS_MS = 1800;
const CLEAR_MS = 600;

/** What the screen is to show from now on. */
export type Look = Pick<Screen, "phase" | "paint">;

/** Milliseconds left of the rest before or after a round. */
let rest = 0;

export function playFrame(): Look | undefined {
  applyInputs();
  const look = game.outcome || rest > 0 ? passRest() : move();
  endFrame();
  return look;
}

function move(): Look | undefined {
  playTick();
  session.tick = Tick.Played;
  if (!game.outcome || game.over) return undefined;
  rest = BETWEEN_ROUNDS_MS;
  beginFanfare(plainFanfare());
  return { phase: Phase.Between, paint: paintVerdict };
}

function passRest(): Look | undefined {
  rest -= game.period;
  if (game.outcome) {
    if (rest <= 0) return beginRound();
    stepFanfare();
  } else if (rest <= CLEAR_MS && session.phase === Phase.Between)
    return { phase: Phase.Playing, paint: paintPlay };
  return undefined;
}

export function beginRound(): Look {
  if (game.outcome) startRound();
  tellStarted();
  // There is no waiting for a first turn.
  turn(game.snakes[0], Steer.Straight);
  rest = WORDS_MS + CLEAR_MS;
  return { phase: Phase.Between, paint: paintStart };
}

function paintStart(): void {
  glass.isCovered = true;
  showArena();
  paintWords(wrapped([readyHeading(), session.controls.hint[0]], bar.width), 0);
}
