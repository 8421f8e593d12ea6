import { arena } from "../engine/arena";
import { tileSize } from "./fit";
import { Font } from "./surface";

/** With few inks, an arena has a thin frame. With more, all that lies around it is filled in. */
export const IS_PLAIN = display.colours === "mono" || display.colours === "text" || !!display.plain;
/** It has room for only a few lines. */
export const IS_SHORT = display.height < 9 * display.line;

/** Where the arena lies on the screen. */
export const layout = {
  /** Of a tile. */
  size: 0,
  left: 0,
  top: 0,
  width: 0,
  height: 0,
};

export const lineOf = (font: Font): number => (font ? display.largeLine : display.line);

/** The size of tile for an arena, if it fits this board at all. */
export function fittingSize(columns: number, rows: number): number | undefined {
  return tileSize(display, columns, rows);
}

export const isBeside = (): boolean =>
  !!display.beside && layout.width <= display.width - display.beside;

export function arrange(): void {
  layout.size = fittingSize(arena.width, arena.height)!;
  layout.width = arena.width * layout.size;
  layout.height = arena.height * layout.size;
  const spare = display.height - layout.height;
  layout.left = display.corner || isBeside() ? display.border : (display.width - layout.width) >> 1;
  if (display.corner) layout.top = display.border;
  else if (display.margin || isBeside()) layout.top = spare >> 1;
  else
    layout.top = display.beside ? display.line + ((spare - display.line) >> 1) : topUnderBar(spare);
}

/** The height that is spare goes above the arena, where the score and the panels can use it. */
function topUnderBar(spare: number): number {
  const most = Math.max(spare - 2 * display.border, display.line);
  return Math.min(most, Math.max(4 * display.line, spare >> 1));
}
