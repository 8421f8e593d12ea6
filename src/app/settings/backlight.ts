import type { Setting } from "./setting";

export const backlight: Setting = {
  tag: "set:backlight",
  label: "Backlight",
  abouts: ["Saves the battery", "For the dark"],
  usual: 0,
  apply: (value) => board.light!(!!value),
};
