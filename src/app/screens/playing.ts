// A round in play.
import { arena } from "../../engine/arena";
import { game, News } from "../../engine/game";
import { stepGame } from "../../engine/lifecycle";
import { Steer, turn } from "../../engine/steering";
import { paintBar, paintMoves } from "../../view/bar";
import { paintChanges } from "../../view/effects";
import { putOff } from "../../view/later";
import { glass } from "../../view/layout";
import { paintHead } from "../../view/painter";
import type { Point } from "../board";
import { isTurnTaken } from "../features/questions";
import { isSteer, Key } from "../keys";
import { Exit, leave, Phase, type Screen } from "../screen";
import { isThinking, session } from "../session";
import { showGame } from "./over-game";

export function playTick(): void {
  stepGame();
  paintChanges();
}

/** At speed 0, every turn plays a tick. */
export function steer(player: number, way: Steer): void {
  const snake = game.snakes[player];
  if (game.outcome || isTurnTaken(way) || !turn(snake, way)) return;
  if (game.period) {
    paintHead(snake);
    // The turn may outlast the next tick, which must then show it too.
    game.news |= News.Changed;
  } else {
    playTick();
    session.hasTicked = true;
  }
}

/** In play or in the pause, which it does not end. */
export function undo(): void {
  if (!game.tick || game.outcome) return;
  arena.changes = [];
  game.mode.thinking!.undo();
  session.isStored = false;
  paintChanges();
  putOff(session.phase === Phase.Paused ? paintMoves : paintBar);
}

/** Steers by the board's controls of play. Returns the key if it was Select or Back instead. */
export function steerBy(input: number, steerSnake: typeof steer): string | undefined {
  const key = session.controls.keys[input];
  if (isSteer(key)) steerSnake(0, +key);
  else if (key === Key.Select || key === Key.Back) return key;
  else {
    const second = (session.controls.second || "")[input];
    if (isSteer(second)) steerSnake(1, +second);
  }
  return undefined;
}

/** Where a tap has no other meaning, it takes a move back. */
export function pressInGame(input: number, at?: Point): void {
  if (steerBy(input, steer)) leave(Exit.Pause);
  else if (display.cards && at && isThinking() && !session.controls.taps) undo();
}

/** If the arena is there already, the head has shown the turn, and the bar can wait. */
export function paintPlay(): void {
  if (glass.isCovered) showGame();
  else putOff(showGame);
}

export const playing: Screen = {
  phase: Phase.Playing,
  paint: paintPlay,
  press: pressInGame,
  steer,
};
