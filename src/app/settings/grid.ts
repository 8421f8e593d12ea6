import type { Setting } from "./setting";

export const grid: Setting = {
  tag: "set:grid",
  label: "Grid",
  abouts: ["A bare floor", "Marks the cells"],
  usual: 0,
};
