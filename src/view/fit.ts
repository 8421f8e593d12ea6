import type { Display } from "./surface";

/** Whether an arena of this many pixels fits, with its score. */
export function holds(display: Display, width: number, height: number): boolean {
  // Round glass must show the arena's corners, and a line of text above it and below.
  if (display.margin)
    return (
      width * width + height * height <= display.width * display.width &&
      height <= display.height - 2 * display.margin
    );
  const room = display.height - display.line - (display.corner ? 2 * display.border : 0);
  return (
    (width <= display.width && height <= room) ||
    (!!display.beside &&
      width <= display.width - display.beside &&
      height <= display.height - 2 * display.border)
  );
}

/** The largest tile at which an arena fits a display, or undefined if none does. */
export function tileSize(display: Display, columns: number, rows: number): number | undefined {
  return display.tiles.filter((size) => holds(display, columns * size, rows * size))[0];
}
