import type { Mode, Setup } from "../game";
import { beginWithFood, speedStatus } from "../round";

export function wrap(setup: Setup): Mode {
  "cold";
  return {
    name: "Wrap",
    about: "The edges join up",
    width: setup.columns,
    height: setup.rows,
    wraps: true,
    points: 10,
    begin: beginWithFood,
    status: speedStatus,
  };
}
