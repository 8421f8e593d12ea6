import type { Target } from "../target";

/** In degrees from three o'clock, where the arena's corners and the words leave the rim free. */
const MARK_ANGLES = [-24, -12, 0, 12, 24, 156, 168, 180, 192, 204, 90, 270];
const markAt = (degrees: number) =>
  [Math.cos, Math.sin].map((part) => Math.round(120 + 114 * part((degrees * Math.PI) / 180)));

export const target: Target = {
  id: "banglejs3",
  name: "Bangle.js 3",
  models: ["BANGLEJS3", "EMSCRIPTEN3"],
  display: {
    width: 240,
    height: 240,
    colours: "6-bit",
    isBangle: true,
    tiles: [24, 16, 12, 10, 9, 8, 5, 4],
    tileHeights: [24, 16, 12, 11, 11, 8, 5, 4],
    stored: [12, 8, 12, 10, 9, 8, 5, 4],
    line: 15,
    largeLine: 21,
    row: 42,
    title: 64,
    logoScale: 2,
    scene: 32,
    border: 2,
    panel: 168,
    margin: 36,
    marks: MARK_ANGLES.flatMap(markAt),
    cards: true,
    columns: 22,
    rows: 20,
    bigColumns: 14,
    bigRows: 13,
  },
  start: "launcher",
  budget: 128 * 1024,
  ram: 2000,
  turns: 2048,
  modes: "all",
  // Its firmware cannot yet connect to another device, so it has no link.
  features: ["looks", "grid", "sound", "records", "stars", "daily"],
  buttons: [
    { side: "right", at: 0.25, menu: "up" },
    { side: "right", at: 0.5, menu: "select" },
    { side: "right", at: 0.75, menu: "down" },
    { side: "left", at: 0.5, menu: "back" },
  ],
  touch: "full",
  slowGestures: true,
  lacksOverlays: true,
  quitButton: 4,
};
