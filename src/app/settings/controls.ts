import type { Controls } from "../board";
import { valueOf, type Setting } from "./setting";

export const controls: Setting = {
  tag: "set:controls",
  label: "Controls",
  abouts: board.controls.map(({ hint }) => hint[0]),
  values: board.controls.map(({ name }) => name),
  usual: 0,
  isTried: true,
};

/** The save may come from a board that has more ways to steer. */
export function chosenControls(forTwo: boolean): Controls {
  if (carried.duels && board.pair && forTwo) return board.pair;
  return board.controls[valueOf(controls) % board.controls.length];
}
