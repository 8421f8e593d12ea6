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

/** The index of the first of a display's tiles at which an arena fits. Past the last, if none does. */
export function tileIndex(display: Display, columns: number, rows: number): number {
  const { tiles, tileHeights = tiles } = display;
  let at = 0;
  while (tiles[at] && !holds(display, columns * tiles[at], rows * tileHeights[at])) at++;
  return at;
}

/** That tile's width. */
export function tileSize(display: Display, columns: number, rows: number): number | undefined {
  return display.tiles[tileIndex(display, columns, rows)];
}
