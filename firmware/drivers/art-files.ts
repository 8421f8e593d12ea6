// The art in Storage, as firmware/build/art packs it. It is drawn straight from flash.

/** It is one file, since each takes 2 ms to find and as long again to check. */
export const ART_NAME = "adder.art";

/** In the order of the file. A part that a board has no use for is empty. */
export const enum Part {
  /** For each Look, light and then dark: a 16-bit colour for each Ink. One bit has only the first Look. */
  Inks,
  Logo,
  /** One frame for each mode. */
  Scenes,
  /** The width of each glyph from FIRST_GLYPH on, then the bitmap that setFontCustom takes. */
  SmallFont,
  LargeFont,
  /** One for each stored size: a frame for each Tile, and then the bitmap of the stencils. */
  Tiles,
}

/** The scenery is drawn as text, one ink at a time, in a font whose glyphs are these. */
export const enum Stencil {
  Wall,
  Mortar,
  Grid,
  Count,
}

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
