import type { Mode, Setup } from "../game";
import { beginWithFood, speedStatus } from "../round";
import { stepSolo } from "../solo";

export function wrap(setup: Setup): Mode {
  return {
    name: "Wrap",
    about: "The edges join up",
    width: setup.columns,
    height: setup.rows,
    wraps: true,
    points: 10,
    begin: beginWithFood,
    step: stepSolo,
    status: speedStatus,
  };
}
