// The art in Storage, and what every Surface of pixels does with it before it draws.
import {
  CUT_MARK,
  Font,
  Ink,
  storedAs,
  tileHeight,
  tileScale,
  type Align,
  type Surface,
} from "../../src/view/surface";
import {
  ALL_GLYPHS,
  ART_NAME,
  CAPITAL_GLYPHS,
  COLOUR_DEPTH,
  COLOUR_SCENE_TILE,
  FIRST_GLYPH,
  LOGO_HEIGHT,
  LOGO_WIDTH,
  MONO_DEPTH,
  MONO_SCENE_TILE,
  Part,
  SCENE_TILES,
  SMALL_FONT_LINE,
} from "./art-files";

export const IS_MONO = display.colours === "mono";
const INKS = IS_MONO ? Ink.Hue : Ink.Count;
const HAS_SMALL_FONT = display.line === SMALL_FONT_LINE;
const GLYPHS = HAS_SMALL_FONT ? CAPITAL_GLYPHS : ALL_GLYPHS;
export const SCENE = SCENE_TILES * (IS_MONO ? MONO_SCENE_TILE : COLOUR_SCENE_TILE);
/** Between text and the sides of its box. */
const PADDING = IS_MONO || display.plain ? 1 : 2 * display.border;
/** Its large type is its one font, enlarged. */
const HAS_ONE_FONT = !(display.largeLine % display.line);
/** To find a glyph, Espruino adds up the widths of all those before it. A watch's flash is slow to read. */
const KEEPS_WIDTHS = carried.spareRam && !HAS_ONE_FONT;
/** By tile. The build works these out. */
const TILE_PARTS = display.tiles.map((_, tile) => Part.Tiles + storedAs(display, tile));
export const NO_FONT = -1;
export const LOGO_TOP = (display.title + display.margin / 2 - LOGO_HEIGHT * display.logoScale) >> 1;

/** Made once, at launch: a palette must lie in one piece, and RAM is not yet broken up. */
export const inks = new Uint16Array(INKS);

export const art = {
  file: "",
  tiles: undefined as EspruinoImage | undefined,
  /** Reused for every tile. */
  options: { frame: 0 } as { frame: number; scale?: number },
  /** `g`, once there is one. A global is found only after a search of every name in the program. */
  lcd: undefined as unknown as Graphics,
  /** By Font: a copy in RAM of its widths, and its bitmap. */
  widths: undefined as string[] | undefined,
  bitmaps: undefined as string[] | undefined,
  /** The Font that is set. */
  font: NO_FONT,
};

/** Where the cells lie. */
export const grid = { across: 0, down: 0, left: 0, top: 0, stride: 0 };

export const xOf = (cell: number): number => grid.left + (cell % grid.stride) * grid.across;
export const yOf = (cell: number): number =>
  grid.top + ((cell / grid.stride) | 0) * (display.tileHeights ? grid.down : grid.across);

/** Other firmware rounds its step through the image down, after a cosine that is not quite 1. A little less makes up for that. */
export const scaleFor = (scale: number): number =>
  display.isBangle || scale < 2 ? scale : scale - 0.002;

/** It stays in flash. */
const partOf = (part: Part) => art.file.substring(artStarts[part], artStarts[part + 1]);

function image(buffer: string, width: number, height: number): EspruinoImage {
  return {
    width,
    height,
    bpp: IS_MONO ? MONO_DEPTH : COLOUR_DEPTH,
    buffer,
    palette: inks.subarray(0, IS_MONO ? 2 : 16),
  };
}

export const logoImage = (): EspruinoImage => image(partOf(Part.Logo), LOGO_WIDTH, LOGO_HEIGHT);
export const sceneImages = (): EspruinoImage => image(partOf(Part.Scenes), SCENE, SCENE);

const startOf = (font: Font) =>
  font && !HAS_ONE_FONT ? artStarts[Part.LargeFont] : artStarts[Part.SmallFont];

/** In RAM. */
const widthsOf = (font: Font) =>
  E.toString(new Uint8Array(E.toArrayBuffer(art.file), startOf(font), GLYPHS));
const bitmapOf = (font: Font) => art.file.substr(startOf(font) + GLYPHS);

export function setFont(graphics: Graphics, font: Font): void {
  // The second byte of a font's height is its scale.
  const large = HAS_ONE_FONT
    ? display.line + ((display.largeLine / display.line) << 8)
    : display.largeLine;
  graphics.setFontCustom(
    KEEPS_WIDTHS ? art.bitmaps![font] : bitmapOf(font),
    FIRST_GLYPH,
    KEEPS_WIDTHS ? art.widths![font] : art.file.substr(startOf(font), GLYPHS),
    font ? large : display.line,
  );
}

export function useFont(font: Font): void {
  art.font = font;
  setFont(art.lcd, font);
}

export const lettered = (text: string): string => (HAS_SMALL_FONT ? text.toUpperCase() : text);

/** Where text starts in a box that has so many pixels to `spare`. */
export const indent = (spare: number, align: Align): number =>
  spare < 2 * PADDING ? spare >> 1 : PADDING + (((spare - 2 * PADDING) * align) >> 1);

/** In the font that is set. */
export function shortened(text: string, width: number): string {
  while (text && art.lcd.stringWidth(text + CUT_MARK) >= width - 1) text = text.slice(0, -1);
  return text && text + CUT_MARK;
}

export const measure: Surface["measure"] = (text, font) => {
  if (font !== art.font) useFont(font);
  return art.lcd.stringWidth(lettered(text)) + 2 * PADDING;
};

/** Undoes what other code may have set, such as its own font. */
export function reclaimScreen(): void {
  art.lcd = g.reset();
  art.font = NO_FONT;
}

export function openArt(): void {
  art.file = require("Storage").read(ART_NAME)!;
  if (KEEPS_WIDTHS) {
    art.widths = [widthsOf(Font.Small), widthsOf(Font.Large)];
    art.bitmaps = [bitmapOf(Font.Small), bitmapOf(Font.Large)];
  }
  reclaimScreen();
}

export function loadInks(look: number, dark: boolean): void {
  const all = E.toArrayBuffer(partOf(Part.Inks));
  inks.set(new Uint16Array(all, ((IS_MONO ? 0 : look * 2) + +dark) * 2 * INKS, INKS));
}

export const useTiles: Surface["useTiles"] = (tile, left, top, stride) => {
  const scale = tileScale(display, tile);
  const part = partOf(display.stored ? TILE_PARTS[tile] : Part.Tiles + tile);
  grid.across = display.tiles[tile];
  grid.down = tileHeight(display, tile);
  // Espruino divides into a float, and a font's width must be an integer.
  art.tiles = image(part, (grid.across / scale) | 0, (grid.down / scale) | 0);
  // Espruino draws sooner if it finds no scale.
  if (display.stored) art.options = scale > 1 ? { frame: 0, scale: scaleFor(scale) } : { frame: 0 };
  grid.left = left;
  grid.top = top;
  grid.stride = stride;
};
