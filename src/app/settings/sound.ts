import type { Setting } from "./setting";

export const sound: Setting = {
  tag: "set:sound",
  label: "Sound",
  abouts: ["Silent", "Beeps as you play"],
  usual: 1,
};
