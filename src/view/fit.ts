import type { Display } from "./screen";

/** The largest tile at which an arena fits a display, or undefined if none does. */
export function tileSize(display: Display, columns: number, rows: number): number | undefined {
  return display.tiles.filter(
    (size) =>
      (columns * size <= display.width &&
        rows * size <= display.height - display.bar - (display.corner ? 2 * display.border : 0)) ||
      (display.beside && Math.max(columns, rows) * size <= display.height - 4 * display.border),
  )[0];
}
