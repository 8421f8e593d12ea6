// The art in Storage, as firmware/compiler/art packs it. It is drawn straight from flash.

export const enum ArtFile {
  /** The width of each glyph from FIRST_GLYPH on, then the bitmap that setFontCustom takes. */
  Font = "adder.font",
  /** For each Look, light and then dark: a 16-bit colour for each Ink. */
  Inks = "adder.inks",
  Logo = "adder.logo",
  /** Followed by the size. One frame for each Tile. */
  Tiles = "adder.tiles",
}

export const FIRST_GLYPH = 32;
export const GLYPHS = 59;
export const GLYPH_HEIGHT = 5;
export const LOGO_WIDTH = 56;
export const LOGO_HEIGHT = 14;

/** Bits a pixel. A one-bit screen needs a third ink, so that the body can change by itself. */
export const MONO_DEPTH = 2;
export const COLOUR_DEPTH = 4;
