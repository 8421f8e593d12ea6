import type { Target } from "../target";

export const target: Target = {
  id: "console",
  name: "Console",
  models: [],
  display: {
    width: 52,
    height: 24,
    colours: "text",
    tiles: [1],
    textScale: 1,
    logoScale: 1,
    bar: 1,
    line: 1,
    row: 1,
    title: 3,
    border: 1,
    panel: 20,
    corner: true,
    columns: 50,
    rows: 20,
  },
  start: "prompt",
  budget: 28 * 1024,
  modes: "all",
  features: ["looks", "grid"],
  buttons: [],
};
