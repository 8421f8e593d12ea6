import type { Setting } from "./setting";

export const sound: Setting = {
  tag: "set:sound",
  label: "Sound",
  about: "Eat, bonus and crash",
  usual: 1,
};
