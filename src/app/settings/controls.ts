import type { Controls } from "../board";
import { players } from "../session";
import { valueOf, type Setting } from "./setting";

export const controls: Setting = {
  tag: "set:controls",
  label: "Controls",
  about: "How you steer",
  values: board.controls.map(({ name }) => name),
  usual: 0,
};

/** For the game in hand. The save may come from a board that has more ways to steer. */
export function chosenControls(): Controls {
  if (carried.duels && board.pair && players() > 1) return board.pair;
  return board.controls[valueOf(controls) % board.controls.length];
}
