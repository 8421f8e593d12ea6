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

/** By Tile: how the console board and `adder.map` show it. */
export const CHARACTERS = " FBE#123 .,X0000@@@@ooooooooooooooooxxxxxxxxxxxxxxxxOOOOOOOOOOOOOOOO";

/** An ink that text is written on. The text takes the ink after it. */
export type Paper = Ink.Floor | Ink.Bar | Ink.Accent;

/** Text to be drawn. The build refuses any that has a character which the font lacks. */
export type Lettering = string;

export const enum Align {
  Centre,
  Left,
  Right,
}

/** A board's screen, measured in its own units: pixels, or characters. */
export interface Display {
  width: number;
  height: number;
  colours: "text" | "mono" | "3-bit" | "16-bit";
  /** The sizes of tile that the board carries, largest first. */
  tiles: number[];
  /** How many times the font and the logo are enlarged. */
  textScale: number;
  logoScale: number;
  /** Heights: the score bar, a line of text, a row that can be chosen, and the logo's band. */
  bar: number;
  line: number;
  row: number;
  title: number;
  /** The thickness of a frame. */
  border: number;
  /** The width of a panel. */
  panel: number;
  /** A square arena too tall to fit under the bar may take the left half, with the score beside it. */
  beside?: boolean;
  /** The arena lies in the top left corner with the bar under it, and not in the middle below the bar. */
  corner?: boolean;
  /** The arena of Wrap. */
  columns: number;
  rows: number;
}

/** The few ways in which Adder draws. Each writes a pixel at most once. */
export interface Screen {
  useLook: (look: Look, dark: boolean) => void;
  /** Loads tiles of one size, for cells that run in rows of `stride`, with cell 0 at `left` and `top`. */
  useTiles: (size: number, left: number, top: number, stride: number) => void;
  /** The colours in use, by Ink. The rainbow changes the body's between one tile and the next. */
  inks?: Uint16Array;
  /** Draws one opaque tile. */
  paint: (tile: number, cell: number) => void;
  fill: (ink: Ink, x: number, y: number, width: number, height: number) => void;
  /** Fills a box with a line of text, cut short if it must be. The box must be taller than the text. */
  write: (
    paper: Paper,
    x: number,
    y: number,
    width: number,
    height: number,
    text: Lettering,
    align?: Align,
  ) => void;
  /** Sets the size of the text that follows, for a display whose score stands `beside` the arena. */
  useTextScale?: (scale: number) => void;
  /** The width of text at its usual size. */
  measure: (text: string) => number;
  logo: () => void;
}
