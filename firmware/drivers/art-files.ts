// The art in Storage, as firmware/compiler/art packs it. It is drawn straight from flash.

export const enum ArtFile {
  /** Followed by the Font. The width of each glyph from FIRST_GLYPH on, then the bitmap that setFontCustom takes. */
  Font = "adder.font",
  /** For each Look, light and then dark: a 16-bit colour for each Ink. One bit has only the first Look. */
  Inks = "adder.inks",
  Logo = "adder.logo",
  /** One frame for each mode. */
  Scenes = "adder.scenes",
  /** Followed by the size. One frame for each Tile, and then the bitmap of the stencils. */
  Tiles = "adder.tiles",
}

/** The scenery is drawn as text, one ink at a time. Each ink's stencil is a font with a glyph for each Mark. */
export const enum Stencil {
  Wall,
  /** With one bit, it holds the walls too. */
  Grid,
  /** One bit has none. */
  Mortar,
}

export const enum Mark {
  Floor = 32,
  Piece,
  Wall,
}
export const MARKS = 3;

export const FIRST_GLYPH = 32;
/** The small font ends at Z, and the other at z. */
export const CAPITAL_GLYPHS = 59;
export const ALL_GLYPHS = 91;
/** A display whose lines are this high has the small font, and doubles it for large type. */
export const SMALL_FONT_LINE = 7;

export const LOGO_WIDTH = 56;
export const LOGO_HEIGHT = 13;

/** Bits a pixel. */
export const MONO_DEPTH = 1;
export const COLOUR_DEPTH = 4;

/** A mode's picture is a square of this many tiles. */
export const SCENE_TILES = 4;
export const MONO_SCENE_TILE = 5;
export const COLOUR_SCENE_TILE = 8;
