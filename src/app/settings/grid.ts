import type { Setting } from "./setting";

export const grid: Setting = { tag: "set:grid", label: "Grid", about: "Marks the cells", usual: 0 };
