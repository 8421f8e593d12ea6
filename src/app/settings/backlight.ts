import type { Setting } from "./setting";

export const backlight: Setting = {
  tag: "set:backlight",
  label: "Backlight",
  about: "Uses more battery",
  usual: 0,
  apply: (value) => board.light!(!!value),
};
