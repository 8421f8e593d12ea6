// The Screen of any board with an LCD.
import { Align, Ink, type Screen } from "../../src/view/screen";
import {
  ArtFile,
  COLOUR_DEPTH,
  FIRST_GLYPH,
  GLYPH_HEIGHT,
  GLYPHS,
  LOGO_HEIGHT,
  LOGO_WIDTH,
  MONO_DEPTH,
} from "./art-files";

/** Made once, at launch: a palette must lie in one piece, and RAM is not yet broken up. */
const inks = new Uint16Array(Ink.Count);

const art = {
  tiles: undefined as EspruinoImage | undefined,
  /** Reused for every tile. */
  options: { frame: 0 },
  /** A global is found only after a search of every name in the program. */
  lcd: g,
  glyphs: "",
  widths: "",
  scale: 0,
};

/** Where the cells lie. */
const grid = { size: 0, left: 0, top: 0, stride: 0 };

const xOf = (cell: number) => grid.left + (cell % grid.stride) * grid.size;
const yOf = (cell: number) => grid.top + ((cell / grid.stride) | 0) * grid.size;

function image(file: string, width: number, height: number): EspruinoImage {
  return {
    width,
    height,
    bpp: display.colours === "mono" ? MONO_DEPTH : COLOUR_DEPTH,
    buffer: require("Storage").readArrayBuffer(file)!,
    palette: inks.subarray(0, 16),
  };
}

function paint(tile: number, cell: number): void {
  "ram";
  art.options.frame = tile;
  art.lcd.drawImage(art.tiles!, xOf(cell), yOf(cell), art.options);
}

function fill(ink: Ink, x: number, y: number, width: number, height: number): void {
  art.lcd.setColor(inks[ink]);
  art.lcd.fillRect(x, y, x + width - 1, y + height - 1);
}

function useTextScale(scale: number): void {
  if (display.beside) art.scale = scale;
  art.lcd.setFontCustom(art.glyphs, FIRST_GLYPH, art.widths, GLYPH_HEIGHT + (scale << 8));
}

/** Fills around the letters instead of under them: on Bangle.js 1, clearing first would flicker. */
const write: Screen["write"] = (paper, x, y, width, height, text, align) => {
  const lcd = art.lcd;
  const scale = display.beside ? art.scale : display.textScale;
  let wide;
  for (text = text.toUpperCase(); (wide = lcd.stringWidth(text)) > width - scale;)
    text = text.slice(0, -1);
  // Every glyph ends in a blank column, so the left margin is the wider by one.
  const left =
    x +
    Math.min(
      align === Align.Left ? 2 * scale : (width - wide + scale) >> +!align,
      width - wide - scale,
    );
  const top = y + ((height - GLYPH_HEIGHT * scale) >> 1);
  const bottom = top + GLYPH_HEIGHT * scale;
  lcd.setColor(inks[paper]);
  lcd.fillRect(x, y, x + width - 1, top - 1);
  lcd.fillRect(x, bottom, x + width - 1, y + height - 1);
  if (left > x) lcd.fillRect(x, top, left - 1, bottom - 1);
  lcd.fillRect(left + wide, top, x + width - 1, bottom - 1);
  lcd.setBgColor(inks[paper]);
  lcd.setColor(inks[paper + 1]);
  lcd.drawString(text, left, top, true);
};

/** Undoes what other code may have set, such as its own font. */
export function reclaimScreen(): void {
  art.lcd.reset();
  useTextScale(display.textScale);
}

export const pixels: Screen = {
  useLook(look, dark) {
    if (!art.glyphs) {
      const font = require("Storage").read(ArtFile.Font)!;
      art.glyphs = font.substr(GLYPHS);
      // The round trip copies the widths into RAM: Espruino reads through them for every letter.
      art.widths = atob(btoa(font.substr(0, GLYPHS))) as string;
      reclaimScreen();
    }
    const all = require("Storage").readArrayBuffer(ArtFile.Inks)!;
    inks.set(new Uint16Array(all, (look * 2 + +dark) * 2 * Ink.Count, Ink.Count));
  },
  useTiles(size, left, top, stride) {
    art.tiles = image(ArtFile.Tiles + size, size, size);
    grid.size = size;
    grid.left = left;
    grid.top = top;
    grid.stride = stride;
  },
  inks,
  paint,
  fill,
  write,
  useTextScale,
  measure: (text) => art.lcd.stringWidth(text.toUpperCase()),
  logo() {
    const scale = display.logoScale;
    const x = (display.width - LOGO_WIDTH * scale) >> 1;
    const y = (display.title - LOGO_HEIGHT * scale) >> 1;
    art.lcd.drawImage(image(ArtFile.Logo, LOGO_WIDTH, LOGO_HEIGHT), x, y, { scale });
  },
};
