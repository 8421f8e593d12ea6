// Gives each of the board's inputs its meaning on the screen that is showing.
import { Steer } from "../engine/steering";
import { arrears, catchUp } from "../view/arrears";
import { choices, pickChoice, selectChoice, tapChoice } from "../view/choices";
import { followFinger, list, select, step, tapList } from "../view/list";
import { finishAnswer } from "./answer";
import type { Point } from "./board";
import { leaveReady, pause, steer } from "./flow";
import { isSteer, Key } from "./keys";
import { endMoment, moment } from "./moments";
import { finishLoading } from "./saves";
import { Phase, session } from "./session";

export function press(input: number, at?: Point): void {
  finishLoading();
  catchUp();
  if (moment.kind) endMoment();
  if (session.deafUntil && isDeaf()) return board.flush?.();
  if (list.menu || choices.offered) {
    const key = board.menuKeys[input];
    if (key && key !== Key.None) (list.menu ? workList : workChoices)(key, at);
  } else {
    const key = session.controls.keys[input];
    if (isSteer(key)) steer(0, +key);
    else if (key === Key.Select || key === Key.Back) interrupt(key);
    else {
      const second = (session.controls.second || "")[input];
      if (isSteer(second)) steer(1, +second);
    }
  }
  board.flush?.();
  if (arrears.paint) board.system.soon(finishAnswer);
}

export function pull(distance: number): boolean {
  if (!display.cards || !list.menu) return false;
  followFinger(distance);
  return true;
}

/** The second test keeps a clock that was set back from making the game deaf for hours. */
function isDeaf(): boolean {
  const seconds = session.deafUntil - board.system.now();
  return seconds > 0 && seconds < 1;
}

function interrupt(key: string): void {
  if (session.phase !== Phase.Ready) pause();
  else if (key === Key.Select) steer(0, Steer.Straight);
  else leaveReady();
}

function workList(key: string, at?: Point): void {
  if (key === Key.Down) select((list.selected + 1) % list.rows);
  else if (key === Key.Up) select((list.selected || list.rows) - 1);
  else if (key === Key.Back) list.menu!.back?.();
  else if (display.cards && key !== Key.Select) step(key === Key.Forward ? 1 : -1);
  else if (display.cards && at) tapList(at.y);
  else list.item!.pick?.();
}

function workChoices(key: string, at?: Point): void {
  if (key === Key.Back) choices.offered!.back?.();
  else if (key !== Key.Select) selectChoice(!choices.onSecond);
  else if (display.cards && at) tapChoice(at.x, at.y);
  else pickChoice();
}
