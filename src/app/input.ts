import { Steer } from "../engine/steering";
import { list, pick, select } from "../view/list";
import { pause, steer } from "./flow";
import { isSteer, Key } from "./keys";
import { Phase, session } from "./session";

/** Gives one of the board's inputs its meaning on the screen that is showing. */
export function press(input: number, y?: number): void {
  // The second test keeps a clock that was set back from making the game deaf for hours.
  const deafFor = session.deafUntil - board.system.now();
  if (deafFor > 0 && deafFor < 1) return;
  if (list.menu) {
    const key = board.menuKeys[input];
    if (key === Key.Up) select(list.selected - 1);
    if (key === Key.Down) select(list.selected + 1);
    if (key === Key.Back && list.menu.back) list.menu.back();
    if (key === Key.Select) pick(y);
  } else {
    const key = session.controls.keys[input];
    const second = (session.controls.second || "")[input];
    if (isSteer(key)) steer(0, +key);
    else if (isSteer(second)) steer(1, +second);
    else if (key === Key.Select) {
      if (session.phase === Phase.Ready) steer(0, Steer.Straight);
      else pause();
    }
  }
  board.flush?.();
}
