// A round in play.
import { game } from "../../engine/game";
import { stepGame } from "../../engine/lifecycle";
import { Steer, turn } from "../../engine/steering";
import { paintBar } from "../../view/bar";
import { paintChanges } from "../../view/effects";
import { putOff } from "../../view/later";
import { repaintCell } from "../../view/painter";
import { liftPanel, paintUncovered, panel } from "../../view/panel";
import { isTurnTaken } from "../features/questions";
import { isSteer, Key } from "../keys";
import { Exit, leave, Phase, type Screen } from "../screen";
import { session } from "../session";
import { paintGame, paintWholeBar } from "./over-game";

export function playTick(): void {
  stepGame();
  paintChanges();
}

/** At speed 0, every turn plays a tick. */
export function steer(player: number, way: Steer): void {
  if (game.outcome || isTurnTaken(way)) return;
  if (!turn(game.snakes[player], way) || game.period) return;
  playTick();
  session.hasTicked = true;
}

/** Steers by the board's controls of play. Returns the key if it was Select or Back instead. */
export function steerBy(input: number, steerSnake: typeof steer): string | undefined {
  const key = session.controls.keys[input];
  if (key === Key.Select || key === Key.Back) return key;
  if (isSteer(key)) steerSnake(0, +key);
  else {
    const second = (session.controls.second || "")[input];
    if (isSteer(second)) steerSnake(1, +second);
  }
  return undefined;
}

export function pressInGame(input: number): void {
  if (steerBy(input, steer)) leave(Exit.Pause);
}

export function paintPlay(before: Phase): void {
  if (before === Phase.CountDown) paintBar();
  else if (before < Phase.Ready || !panel.bottom) paintGame();
  else {
    liftPanel();
    repaintCell(game.player.head);
    putOff(finishUncovering);
  }
}

/** What the panel hid. The second snake may have had the first turn. */
function finishUncovering(): void {
  paintUncovered();
  if (game.snakes[1]) repaintCell(game.snakes[1].head);
  paintWholeBar();
}

export const playing: Screen = {
  phase: Phase.Playing,
  paint: paintPlay,
  press: pressInGame,
  steer,
};
