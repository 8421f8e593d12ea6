import type { Look } from "../engine/mode";

/** The colours of a look, by job. The first sixteen are the tiles' palette. */
export const enum Ink {
  Floor,
  Text,
  Body,
  Outline,
  Head,
  Eye,
  Food,
  Leaf,
  Wall,
  Mortar,
  Rival,
  Enemy,
  Portal,
  Grid,
  Glow,
  Bonus,
  Bar,
  BarText,
  Accent,
  AccentText,
  /** The first of the rainbow's. */
  Hue,
  Count = 26,
}

/** Text that is too long for its box ends in this. A test holds that none of the game's own words do. */
export const CUT_MARK = "..";

/** An ink that text is written on. The text takes the ink after it. */
export type Paper = Ink.Floor | Ink.Bar | Ink.Accent;

/** Text to be drawn. The build refuses any that has a character which the font lacks. */
export type Lettering = string;

export const enum Align {
  Left,
  Centre,
  Right,
}

export const enum Font {
  Small,
  Large,
}

/** A board's screen, measured in its own units: pixels, or characters. */
export interface Display {
  width: number;
  height: number;
  colours: "text" | "mono" | "3-bit" | "6-bit" | "16-bit";
  /** Bits a pixel, where its Graphics takes neither one bit nor 16-bit colours. */
  depth?: number;
  /** The 16-bit colour that it shows for each value of a pixel, where those are its owner's choice. */
  palette?: number[];
  /** It is too narrow for some words, so the score has no label. */
  isNarrow?: boolean;
  /** With one bit: a set pixel is bright, and not dark. */
  glows?: boolean;
  /** Though it has colour, it is laid out as a screen of one bit is. That takes less room. */
  plain?: boolean;
  /** The widths of the tiles that the board carries, best first. */
  tiles: number[];
  /** Their heights, if any is taller than wide. A wide arena can then fill a square screen. */
  tileHeights?: number[];
  /** For each of those, the size that is stored, if any is enlarged as it is drawn. */
  stored?: number[];
  /** Its firmware is a Bangle's, which enlarges an image exactly by any whole number. Others do so only by 2 and 4. */
  isBangle?: boolean;
  /** Heights: a line of each Font, a row of a menu, and the band above a menu. */
  line: number;
  largeLine: number;
  row: number;
  title: number;
  /** How many times the logo is enlarged, or 0 where there is room only for the name. */
  logoScale: number;
  /** The side of a mode's picture, or 0 for none. */
  scene: number;
  /** The thickness of a frame. */
  border: 1 | 2;
  /** The width of a panel. */
  panel: number;
  /** On round glass: how far in from each edge words and menus stay. Otherwise 0. */
  margin: number;
  /** There: the middles of some marks around the rim, each an x and a y. Those on the right come first, from the top down. */
  marks?: number[];
  /** A menu's rows are cards of two lines, for a finger to drag and to tap. */
  cards?: boolean;
  /** An arena that leaves this many pixels of width has the score beside it, and not above. */
  beside?: number;
  /** The arena lies in the top left corner with the score under it. */
  corner?: boolean;
  /** The arena of Wrap, and the arena of large cells. */
  columns: number;
  rows: number;
  bigColumns: number;
  bigRows: number;
}

/** Of one of a display's tiles, by its index. */
export const tileHeight = (display: Display, tile: number): number =>
  (display.tileHeights || display.tiles)[tile];

/** How many times it is enlarged as it is drawn. */
export const tileScale = (display: Display, tile: number): number =>
  display.stored ? display.tiles[tile] / display.stored[tile] : 1;

/** The first that is stored as the same pictures. */
export function storedAs(display: Display, tile: number): number {
  const shapeOf = (index: number) =>
    display.stored![index] + "x" + tileHeight(display, index) / tileScale(display, index);
  return display.stored
    ? display.tiles.map((_, index) => shapeOf(index)).indexOf(shapeOf(tile))
    : tile;
}

/** The few ways in which Adder draws. Each writes a pixel at most once. */
export interface Surface {
  useLook?: (look: Look, dark: boolean) => void;
  /** Loads the display's tile of that index, for cells that run in rows of `stride`, with cell 0 at `left` and `top`. */
  useTiles: (tile: number, left: number, top: number, stride: number) => void;
  /** The colours in use, by Ink. The rainbow changes the body's between one tile and the next. */
  inks?: Uint16Array;
  /** Draws one opaque tile. */
  paint: (tile: number, cell: number) => void;
  /**
   * Draws the walls of whole rows that start at the cell `first`, and any grid, on bare floor. It
   * finds what else lies there far more quickly than a loop would, and leaves that to `paintPiece`.
   */
  scenery: (
    first: number,
    rows: Uint8Array,
    hasGrid: boolean,
    paintPiece: (cell: number) => void,
  ) => void;
  fill: (ink: Ink, x: number, y: number, width: number, height: number) => void;
  /** Draws a border around a rectangle. */
  frame: (ink: Ink, x: number, y: number, width: number, height: number) => void;
  /** Fills a box one line high with text. */
  write: (
    paper: Paper,
    x: number,
    y: number,
    width: number,
    text: Lettering,
    align: Align,
    font: Font,
  ) => void;
  /** The same, where the box is of that paper already. It takes a third of the time. */
  letter?: Surface["write"];
  /** The width of a box that just holds some text. */
  measure: (text: string, font: Font) => number;
  /** Draws the logo in the middle of the title's band, as far as `width`. */
  logo: (width: number) => void;
  /** Draws one of the pictures: each mode's, then those of the lessons, and then the icons. */
  scene?: (scene: number, x: number, y: number, side: number) => void;
  /** Keeps all that follows within a rectangle at the left edge. */
  clip?: (top: number, bottom: number, width: number) => void;
  /** Slides what is within that rectangle down, and leaves bare floor behind it. Where it cannot, it bares it all and returns false. */
  scroll?: (distance: number) => boolean;
}
