import { arena } from "../engine/arena";
import { tileSize } from "./fit";

/** Where the arena lies on the screen. */
export const layout = {
  size: 0,
  left: 0,
  /** The top of the row of Rim above the arena, so that a cell's row needs no correction. */
  top: 0,
  /** True when a panel fits beside the arena. */
  beside: false,
  barTop: 0,
  /** Where the right half of the bar starts. */
  barHalf: 0,
};

/** The bar under a narrow arena in the corner still needs this much for its words. */
const SHORTEST_BAR = 22;

/** The size of tile for the game's arena, if it fits this board at all. */
export function fittingSize(): number | undefined {
  return tileSize(display, arena.width, arena.height);
}

export function arrange(): void {
  const columns = arena.width;
  const rows = arena.height;
  const size = (layout.size = fittingSize()!);
  if (display.corner) {
    const framed = columns * size + 2 * display.border;
    layout.left = display.border;
    layout.top = display.border - size;
    layout.barTop = rows * size + 2 * display.border;
    layout.barHalf = Math.max(framed, SHORTEST_BAR) >> 1;
    layout.beside = framed + display.panel + 2 * display.border <= display.width;
  } else {
    const spare = display.height - display.bar - rows * size;
    layout.barHalf = display.width >> 1;
    layout.left = (display.width - columns * size) >> 1;
    layout.top = display.bar + (spare >> 1) - size;
    if (display.beside && (layout.beside = spare < 0)) {
      layout.left -= display.width >> 2;
      layout.top = ((display.height - rows * size) >> 1) - size;
    }
  }
}
