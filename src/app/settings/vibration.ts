import type { Setting } from "./setting";

export const vibration: Setting = {
  tag: "set:vibration",
  label: "Vibration",
  about: "Eat, bonus and crash",
  usual: 1,
};
