// The Screen of any board with an LCD.
import { game } from "../../src/engine/game";
import { layout } from "../../src/view/layout";
import { Ink, type Screen } from "../../src/view/screen";
import { ArtFile, COLOUR_DEPTH, FIRST_GLYPH, GLYPH_HEIGHT, GLYPHS, LOGO_HEIGHT, LOGO_WIDTH, MONO_DEPTH } from "./art-files";

/** Made once, at launch: a palette must lie in one piece, and RAM is not yet broken up. */
const inks = new Uint16Array(Ink.Count);

const art = {
  tiles: undefined as EspruinoImage | undefined,
  /** Reused for every tile. */
  options: { frame: 0 },
  /** A global is found only after a search of every name in the program. */
  lcd: g,
};

function image(file: string, width: number, height: number): EspruinoImage {
  return {
    width,
    height,
    bpp: board.display.colours === "mono" ? MONO_DEPTH : COLOUR_DEPTH,
    buffer: require("Storage").readArrayBuffer(file)!,
    palette: inks.subarray(0, 16),
  };
}

function paint(tile: number, cell: number): void {
  "ram";
  art.options.frame = tile;
  art.lcd.drawImage(
    art.tiles!,
    layout.left + (cell % game.stride) * layout.size,
    layout.top + ((cell / game.stride) | 0) * layout.size,
    art.options,
  );
}

function fill(ink: Ink, x: number, y: number, width: number, height: number): void {
  if (width > 0 && height > 0) {
    art.lcd.setColor(inks[ink]);
    art.lcd.fillRect(x, y, x + width - 1, y + height - 1);
  }
}

/** Fills around the letters instead of under them: on Bangle.js 1, clearing first would flicker. */
const write: Screen["write"] = (paper, x, y, width, height, text, value, scale = board.display.textScale) => {
  const lcd = art.lcd;
  const font = require("Storage").read(ArtFile.Font)!;
  lcd.setFontCustom(font.substr(GLYPHS), FIRST_GLYPH, font.substr(0, GLYPHS), GLYPH_HEIGHT + (scale << 8));
  const margin = value === undefined ? 0 : 2 * scale;
  const right = (value || "").toUpperCase();
  // Every glyph ends in a blank column, which is not counted when placing text.
  const rightX = x + width - (right ? lcd.stringWidth(right) + scale : 0);
  let left = text.toUpperCase();
  while (lcd.stringWidth(left) > rightX - x - margin) left = left.slice(0, -1);
  const leftWidth = lcd.stringWidth(left);
  const leftX = x + (margin || Math.min((width - leftWidth + scale) >> 1, width - leftWidth));
  const tall = GLYPH_HEIGHT * scale;
  const top = y + ((height - tall) >> 1);
  fill(paper, x, y, width, top - y);
  fill(paper, x, top + tall, width, y + height - top - tall);
  fill(paper, x, top, leftX - x, tall);
  fill(paper, leftX + leftWidth, top, rightX - leftX - leftWidth, tall);
  if (right) fill(paper, x + width - scale, top, scale, tall);
  lcd.setBgColor(inks[paper]);
  lcd.setColor(inks[paper + 1]);
  lcd.drawString(left, leftX, top, true);
  lcd.drawString(right, rightX, top, true);
};

export const pixels: Screen = {
  useLook(look, dark) {
    const all = require("Storage").readArrayBuffer(ArtFile.Inks)!;
    inks.set(new Uint16Array(all, (look * 2 + +dark) * 2 * Ink.Count, Ink.Count));
  },
  useTiles() {
    art.tiles = image(ArtFile.Tiles + layout.size, layout.size, layout.size);
  },
  inks,
  paint,
  fill,
  write,
  logo() {
    const scale = board.display.logoScale;
    const x = (board.display.width - LOGO_WIDTH * scale) >> 1;
    const y = (board.display.title - LOGO_HEIGHT * scale) >> 1;
    art.lcd.drawImage(image(ArtFile.Logo, LOGO_WIDTH, LOGO_HEIGHT), x, y, { scale });
  },
};
