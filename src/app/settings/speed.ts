import { DEFAULT_SPEED } from "../../engine/speed";
import type { Setting } from "./setting";

export const speed: Setting = {
  tag: "set:speed",
  label: "Speed",
  about: "0 is a step a press",
  values: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"],
  usual: DEFAULT_SPEED,
  shape: (setup, value) => (setup.speed = value),
};
