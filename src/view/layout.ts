import { arena } from "../engine/arena";
import { tileIndex } from "./fit";
import { Font, tileHeight } from "./surface";

/** With few inks, an arena has a thin frame. With more, all that lies around it is filled in. */
export const IS_PLAIN = display.colours === "mono" || display.colours === "text" || !!display.plain;

/** Where the arena lies on the screen. */
export const layout = {
  /** Of a tile. */
  across: 0,
  down: 0,
  left: 0,
  top: 0,
  width: 0,
  height: 0,
  /** The score stands beside it. */
  isBeside: false,
};

/** Whether anything has been drawn over the game, or in its place, since it was last painted whole. */
export const glass = { isCovered: true };

export const lineOf = (font: Font): number => (font ? display.largeLine : display.line);
export const isBeside = (): boolean => !!display.beside && layout.isBeside;
export const tileDown = (): number => (display.tileHeights ? layout.down : layout.across);

/** The tile for an arena: see `tileIndex`. */
export const tileFor = (columns: number, rows: number): number => tileIndex(display, columns, rows);

/** Returns the index of its tile. */
export function arrange(): number {
  const tile = tileFor(arena.width, arena.height);
  layout.across = display.tiles[tile];
  layout.down = tileHeight(display, tile);
  layout.width = arena.width * layout.across;
  layout.height = arena.height * tileDown();
  layout.isBeside = layout.width <= display.width - display.beside!;
  const spare = display.height - layout.height;
  layout.left = display.corner || isBeside() ? display.border : (display.width - layout.width) >> 1;
  if (display.corner) layout.top = display.border;
  else if (display.margin || isBeside()) layout.top = spare >> 1;
  else layout.top = display.beside ? (spare + display.line) >> 1 : topUnderBar(spare);
  return tile;
}

/** The bar has a line of large type if there is room, and the arena lies in the middle of the rest. */
function topUnderBar(spare: number): number {
  const most = Math.max(spare - 2 * display.border, display.line);
  return Math.min(most, (spare + display.largeLine + 2 * display.border) >> 1);
}
