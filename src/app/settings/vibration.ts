import type { Setting } from "./setting";

export const vibration: Setting = {
  tag: "set:vibration",
  label: "Vibration",
  abouts: ["Still", "Buzzes as you play"],
  usual: 1,
};
