// The Surface of any board with an LCD.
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
  Stencil,
} from "./art-files";
import { forEachPiece, hasWalls, Mark, sketch } from "./cell-rows";

const IS_MONO = display.colours === "mono";
const INKS = IS_MONO ? Ink.Hue : Ink.Count;
const HAS_SMALL_FONT = display.line === SMALL_FONT_LINE;
const GLYPHS = HAS_SMALL_FONT ? CAPITAL_GLYPHS : ALL_GLYPHS;
const SCENE = SCENE_TILES * (IS_MONO ? MONO_SCENE_TILE : COLOUR_SCENE_TILE);
/** Between text and the sides of its box. */
const PADDING = IS_MONO || display.plain ? 1 : 2 * display.border;
/** Its large type is its one font, enlarged. */
const HAS_ONE_FONT = !(display.largeLine % display.line);
/** To find a glyph, Espruino adds up the widths of all those before it. A watch's flash is slow to read. */
const KEEPS_WIDTHS = carried.spareRam && !HAS_ONE_FONT;
/** By tile. The build works these out. */
const TILE_PARTS = display.tiles.map((_, tile) => Part.Tiles + storedAs(display, tile));
const NO_FONT = -1;
const BUSY_METHODS = [
  "drawImage",
  "setColor",
  "stringWidth",
  "drawString",
  "setBgColor",
  "clearRect",
] as const;
/** Only a menu of cards makes much use of these. */
const CARD_METHODS = ["fillRect", "drawRect", "setClipRect"] as const;
type Method = (typeof BUSY_METHODS | typeof CARD_METHODS)[number];

/** Made once, at launch: a palette must lie in one piece, and RAM is not yet broken up. */
const inks = new Uint16Array(INKS);

const art = {
  file: "",
  tiles: undefined as EspruinoImage | undefined,
  /** It is kept only for cards, which have a picture each. */
  scenes: undefined as EspruinoImage | undefined,
  /** Reused for every tile. */
  options: { frame: 0 } as { frame: number; scale?: number },
  /** `g`, once there is one. A global is found only after a search of every name in the program. */
  lcd: undefined as unknown as Graphics,
  /** By Font: a copy in RAM of its widths, and its bitmap. */
  widths: undefined as string[] | undefined,
  bitmaps: undefined as string[] | undefined,
  /** Its owner has turned the picture by a quarter. The firmware's scroll garbles it then. */
  isOnItsSide: false,
  /** The Font that is set. */
  font: NO_FONT,
};

/** Where the cells lie. */
const grid = { across: 0, down: 0, left: 0, top: 0, stride: 0 };

const xOf = (cell: number) => grid.left + (cell % grid.stride) * grid.across;
const yOf = (cell: number) =>
  grid.top + ((cell / grid.stride) | 0) * (display.tileHeights ? grid.down : grid.across);

/** Other firmware rounds its step through the image down, after a cosine that is not quite 1. A little less makes up for that. */
const scaleFor = (scale: number) => (display.isBangle || scale < 2 ? scale : scale - 0.002);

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

function paint(tile: number, cell: number): void {
  board.beforeTile?.(xOf(cell), yOf(cell));
  art.options.frame = tile;
  art.lcd.drawImage(art.tiles!, xOf(cell), yOf(cell), art.options);
}

function stencils(): string {
  const { width, height, buffer } = art.tiles!;
  return buffer.slice(-((Stencil.Count * width * height + 7) >> 3));
}

/** A call for each wall would take four times as long. */
const scenery: Surface["scenery"] = (first, rows, hasGrid, paintPiece) => {
  const text = sketch(rows, Mark.Floor);
  const needsWalls = hasWalls(text);
  const font = needsWalls || hasGrid ? stencils() : "";
  const top = yOf(first);
  if (needsWalls) {
    drawStencil(font, Mark.Wall - Stencil.Wall, Ink.Wall, text, top);
    if (!IS_MONO) drawStencil(font, Mark.Wall - Stencil.Mortar, Ink.Mortar, text, top);
  }
  if (hasGrid)
    drawStencil(font, Mark.Floor - Stencil.Grid, IS_MONO ? Ink.Wall : Ink.Grid, text, top);
  forEachPiece(first, text, paintPiece);
};

/**
 * The font starts at the code that gives one Mark its Stencil. Espruino passes over the
 * characters before that at no cost, and those after the last glyph are blank.
 */
function drawStencil(font: string, firstCode: number, ink: Ink, text: string, top: number): void {
  const { width, height } = art.tiles!;
  const scale = display.stored ? (grid.across / width) << 8 : 0;
  art.font = NO_FONT;
  art.lcd.setFontCustom(font, firstCode, width, height + scale);
  art.lcd.setColor(inks[ink]).drawString(text, grid.left, top, false);
}

function fill(ink: Ink, x: number, y: number, width: number, height: number): void {
  art.lcd.setColor(inks[ink]).fillRect(x, y, x + width - 1, y + height - 1);
}

function frame(ink: Ink, x: number, y: number, width: number, height: number): void {
  const right = x + width;
  const bottom = y + height;
  art.lcd.setColor(inks[ink]).drawRect(x - 1, y - 1, right, bottom);
  if (display.border > 1) art.lcd.drawRect(x - 2, y - 2, right + 1, bottom + 1);
}

const startOf = (font: Font) =>
  font && !HAS_ONE_FONT ? artStarts[Part.LargeFont] : artStarts[Part.SmallFont];

/** In RAM. */
const widthsOf = (font: Font) =>
  E.toString(new Uint8Array(E.toArrayBuffer(art.file), startOf(font), GLYPHS));
const bitmapOf = (font: Font) => art.file.substr(startOf(font) + GLYPHS);

function useFont(font: Font): void {
  // The second byte of a font's height is its scale.
  const large = HAS_ONE_FONT
    ? display.line + ((display.largeLine / display.line) << 8)
    : display.largeLine;
  art.font = font;
  art.lcd.setFontCustom(
    KEEPS_WIDTHS ? art.bitmaps![font] : bitmapOf(font),
    FIRST_GLYPH,
    KEEPS_WIDTHS ? art.widths![font] : art.file.substr(startOf(font), GLYPHS),
    font ? large : display.line,
  );
}

const lettered = (text: string) => (HAS_SMALL_FONT ? text.toUpperCase() : text);

/** Where text starts in a box that has so many pixels to `spare`. */
const indent = (spare: number, align: Align) =>
  spare < 2 * PADDING ? spare >> 1 : PADDING + (((spare - 2 * PADDING) * align) >> 1);

/** In the font that is set. */
function shortened(text: string, width: number): string {
  while (text && art.lcd.stringWidth(text + CUT_MARK) >= width - 1) text = text.slice(0, -1);
  return text && text + CUT_MARK;
}

/** Fills beside the letters instead of under them: on Bangle.js 1, clearing first would flicker. */
const write: Surface["write"] = (paper, x, y, width, text, align, font) => {
  const lcd = art.lcd;
  const bottom = y + (font ? display.largeLine : display.line) - 1;
  let wide;
  if (font !== art.font) useFont(font);
  if ((wide = lcd.stringWidth((text = lettered(text)))) >= width - 1)
    wide = lcd.stringWidth((text = shortened(text, width)));
  const left = x + indent(width - wide, align);
  lcd
    .setBgColor(inks[paper])
    .setColor(inks[paper + 1])
    .clearRect(x, y, left - 1, bottom)
    .clearRect(left + wide, y, x + width - 1, bottom)
    .drawString(text, left, y, true);
};

const letter: Surface["write"] = (paper, x, y, width, text, align, font) => {
  const lcd = art.lcd;
  let spare;
  if (font !== art.font) useFont(font);
  if ((spare = width - lcd.stringWidth(text)) < 2)
    spare = width - lcd.stringWidth((text = shortened(text, width)));
  lcd.setColor(inks[paper + 1]).drawString(text, x + indent(spare, align), y, false);
};

/** Of those that a screen with a palette has, to a 16-bit colour. */
function nearestColour(colour: number): number {
  return art.lcd.toColor((colour >> 11) / 31, ((colour >> 5) & 63) / 63, (colour & 31) / 31);
}

/** Undoes what other code may have set, such as its own font. */
export function reclaimScreen(): void {
  art.lcd = g.reset();
  art.font = NO_FONT;
}

/** Espruino looks a built-in method up afresh at each call. It finds an object's own 0.3 ms sooner. */
function keepMethod(name: Method): void {
  const methods = art.lcd as object as Record<Method, unknown>;
  const builtIn = methods[name];
  methods[name] = builtIn;
}

/** What has been drawn is told as the glass sees it. */
function isOnItsSide(): boolean {
  art.lcd.getModified(true);
  art.lcd.fillRect(0, 0, 1, 0);
  const { y1, y2 } = art.lcd.getModified(false) as { y1: number; y2: number };
  return y1 !== y2;
}

function openArt(): void {
  art.file = require("Storage").read(ART_NAME)!;
  if (KEEPS_WIDTHS) {
    art.widths = [widthsOf(Font.Small), widthsOf(Font.Large)];
    art.bitmaps = [bitmapOf(Font.Small), bitmapOf(Font.Large)];
  }
  reclaimScreen();
  if (display.cards) art.isOnItsSide = isOnItsSide();
  if (carried.spareRam) BUSY_METHODS.forEach(keepMethod);
  if (carried.spareRam && display.cards) CARD_METHODS.forEach(keepMethod);
}

export const pixels: Surface = {
  useLook(look, dark) {
    if (!art.file) openArt();
    const all = E.toArrayBuffer(partOf(Part.Inks));
    inks.set(new Uint16Array(all, ((IS_MONO ? 0 : look * 2) + +dark) * 2 * INKS, INKS));
    if (display.depth && !IS_MONO) inks.set(inks.map(nearestColour));
  },
  useTiles(tile, left, top, stride) {
    const scale = tileScale(display, tile);
    const part = partOf(display.stored ? TILE_PARTS[tile] : Part.Tiles + tile);
    grid.across = display.tiles[tile];
    grid.down = tileHeight(display, tile);
    // Espruino divides into a float, and a font's width must be an integer.
    art.tiles = image(part, (grid.across / scale) | 0, (grid.down / scale) | 0);
    // Espruino draws sooner if it finds no scale.
    if (display.stored)
      art.options = scale > 1 ? { frame: 0, scale: scaleFor(scale) } : { frame: 0 };
    grid.left = left;
    grid.top = top;
    grid.stride = stride;
  },
  inks,
  paint,
  scenery,
  fill,
  frame,
  write,
  letter,
  measure(text, font) {
    if (font !== art.font) useFont(font);
    return art.lcd.stringWidth(lettered(text)) + 2 * PADDING;
  },
  logo(width) {
    const scale = display.logoScale;
    const x = (width - LOGO_WIDTH * scale) >> 1;
    const y = (display.title + display.margin / 2 - LOGO_HEIGHT * scale) >> 1;
    art.lcd.drawImage(image(partOf(Part.Logo), LOGO_WIDTH, LOGO_HEIGHT), x, y, {
      scale: scaleFor(scale),
    });
  },
  scene(frame, x, y, side) {
    const options = { frame, scale: scaleFor(side / SCENE) };
    const scenes = art.scenes || image(partOf(Part.Scenes), SCENE, SCENE);
    if (display.cards) art.scenes = scenes;
    art.lcd.drawImage(scenes, x, y, options);
  },
  clip(top, bottom, width) {
    art.lcd.setClipRect(0, top, width - 1, bottom - 1);
  },
  scroll(distance) {
    art.lcd.setBgColor(inks[Ink.Floor]);
    if (art.isOnItsSide) art.lcd.clearRect(0, 0, display.width, display.height);
    else art.lcd.scroll(0, distance);
    return !art.isOnItsSide;
  },
};
