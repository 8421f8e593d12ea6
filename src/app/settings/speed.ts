import { DEFAULT_SPEED, periodOf } from "../../engine/speed";
import type { Setting } from "./setting";

const SPEEDS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

function explain(_: string, speed: number): string {
  return speed ? ((60000 / periodOf(speed) + 0.5) | 0) + " moves a minute" : "One move a press";
}

/** The build works these out. */
const ABOUTS = SPEEDS.map(explain);

export const speed: Setting = {
  tag: "set:speed",
  label: "Speed",
  abouts: ABOUTS,
  values: SPEEDS,
  usual: DEFAULT_SPEED,
  shape: (setup, value) => (setup.speed = value),
};
