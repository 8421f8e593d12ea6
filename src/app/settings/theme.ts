import { valueOf, type Setting } from "./setting";

const enum Theme {
  Auto,
  Light,
  Dark,
}

export const theme: Setting = {
  tag: "set:theme",
  label: "Theme",
  abouts: ["As the device is", "Dark on light", "Light on dark"],
  values: ["Auto", "Light", "Dark"],
  usual: Theme.Auto,
};

export function isDark(): boolean {
  const chosen: Theme = valueOf(theme);
  return chosen ? chosen === Theme.Dark : board.dark();
}
