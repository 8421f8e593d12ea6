// The Surface of any board whose screen is a Graphics.
import { Ink, type Surface } from "../../src/view/surface";
import {
  art,
  grid,
  indent,
  inks,
  IS_MONO,
  lettered,
  loadInks,
  LOGO_TOP,
  logoImage,
  measure,
  NO_FONT,
  openArt,
  scaleFor,
  SCENE,
  sceneImages,
  shortened,
  useFont,
  useTiles,
  xOf,
  yOf,
} from "./art";
import { LOGO_WIDTH, Stencil } from "./art-files";
import { forEachPiece, hasWalls, Mark, sketch } from "./cell-rows";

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

const cards = {
  /** They are kept, since each card has a picture. */
  scenes: undefined as EspruinoImage | undefined,
  /** The owner has turned the picture by a quarter. The firmware's scroll garbles it then. */
  isOnItsSide: false,
};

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

function open(): void {
  openArt();
  if (display.cards) cards.isOnItsSide = isOnItsSide();
  if (carried.spareRam) BUSY_METHODS.forEach(keepMethod);
  if (carried.spareRam && display.cards) CARD_METHODS.forEach(keepMethod);
}

export const pixels: Surface = {
  useLook(look, dark) {
    if (!art.file) open();
    loadInks(look, dark);
    if (display.depth && !IS_MONO && !display.palette) inks.set(inks.map(nearestColour));
  },
  useTiles,
  inks,
  paint,
  scenery,
  fill,
  frame,
  write,
  letter,
  measure,
  logo(width) {
    const scale = display.logoScale;
    const x = (width - LOGO_WIDTH * scale) >> 1;
    art.lcd.drawImage(logoImage(), x, LOGO_TOP, { scale: scaleFor(scale) });
  },
  scene(frame, x, y, side) {
    const options = { frame, scale: scaleFor(side / SCENE) };
    const scenes = cards.scenes || sceneImages();
    if (display.cards) cards.scenes = scenes;
    art.lcd.drawImage(scenes, x, y, options);
  },
  clip(top, bottom, width) {
    art.lcd.setClipRect(0, top, width - 1, bottom - 1);
  },
  scroll(distance) {
    art.lcd.setBgColor(inks[Ink.Floor]);
    if (cards.isOnItsSide) art.lcd.clearRect(0, 0, display.width, display.height);
    else art.lcd.scroll(0, distance);
    return !cards.isOnItsSide;
  },
};
