// A round in play.
import { arena } from "../../engine/arena";
import { game, News } from "../../engine/game";
import { stepGame } from "../../engine/lifecycle";
import { Steer, turn } from "../../engine/steering";
import { hasFields, paintBar, paintMoves } from "../../view/bar";
import { paintChanges } from "../../view/effects";
import { putOff } from "../../view/later";
import { glass } from "../../view/layout";
import { paintHead } from "../../view/painter";
import { isThinking } from "../../view/thinking";
import type { Point } from "../board";
import { isTurnTaken } from "../features/questions";
import { Key } from "../keys";
import { Exit, leave, Phase, type Screen } from "../screen";
import { session, Tick } from "../session";
import { showGame } from "./over-game";

export function playTick(): void {
  stepGame();
  paintChanges();
}

/** At speed 0, every turn asks the loop for a tick. */
export function steer(player: number, way: Steer): void {
  const snake = game.snakes[player];
  if (game.outcome || isTurnTaken(way) || !turn(snake, way)) return;
  if (game.period) {
    paintHead(snake);
    // The turn may outlast the next tick, which must then show it too.
    game.news |= News.Changed;
  } else session.tick = Tick.Due;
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

/** Under the board's controls of play. */
export function isPauseInput(input: number): boolean {
  const key = session.controls.keys[input];
  return key === Key.Select || key === Key.Back;
}

/** Where a tap has no other meaning, it takes a move back. */
export function pressInGame(input: number, at?: Point): void {
  if (isPauseInput(input)) leave(Exit.Pause);
  else if (display.cards && at && isThinking() && !session.controls.taps) undo();
}

/** If the arena is there already, the head has shown the turn, and the bar can wait. */
export function paintPlay(): void {
  if (glass.isCovered) showGame();
  else putOff(hasFields() ? paintBar : showGame);
}

export const playing: Screen = {
  phase: Phase.Playing,
  paint: paintPlay,
  press: pressInGame,
  steer,
};
