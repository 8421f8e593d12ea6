// The Screen of a board that has none: characters on a terminal, sent only where they change.
import { CHARACTERS, Ink, type Screen } from "../../src/view/screen";

export const terminal = {} as {
  port: Serial;
  /** The code of the character at each place. */
  shown: Uint8Array;
  /** Where the cursor stands, as an index into `shown`. */
  cursor: number;
  output: string;
};

/** Where the cells lie. */
const grid = { left: 0, top: 0, stride: 0 };

const SPACE = 32;
/** As wide as any terminal that the game is laid out for. */
const BLANK_LINE = new Array(80 + 1).join(" ");

function put(x: number, y: number, character: string): void {
  const at = y * display.width + x;
  const code = character.charCodeAt(0);
  if (terminal.shown[at] !== code) {
    terminal.shown[at] = code;
    terminal.output +=
      at === terminal.cursor && x ? character : "\x1b[" + (y + 1) + ";" + (x + 1) + "H" + character;
    terminal.cursor = at + 1;
  }
}

function putBlock(x: number, y: number, width: number, height: number, character: string): void {
  "ram";
  for (let i = 0; i < width * height; i++) put(x + (i % width), y + ((i / width) | 0), character);
}

/** Most of a line is blank before and after, so it visits only the words of the new and of the old. */
function putText(x: number, y: number, text: string): void {
  "ram";
  const at = y * display.width + x;
  const old = E.toString(terminal.shown.subarray(at, at + text.length));
  for (const version of [text, old]) {
    const words = version.trim();
    for (let i = version.indexOf(words), end = i + words.length; i < end; i++)
      if (text[i] !== old[i]) put(x + i, y, text[i]);
  }
}

/** A count below 0 gives none. */
function blanks(count: number): string {
  return BLANK_LINE.substring(0, count);
}

const characterOf = (ink: Ink) => (ink === Ink.Grid ? "." : "#");

export const characters: Screen = {
  useLook() {},
  useTiles(_size, left, top, stride) {
    grid.left = left;
    grid.top = top;
    grid.stride = stride;
  },
  paint(tile, cell) {
    "ram";
    put(grid.left + (cell % grid.stride), grid.top + ((cell / grid.stride) | 0), CHARACTERS[tile]);
  },
  fill(ink, x, y, width, height) {
    if (height === display.height) {
      // Made anew each time, it would take more RAM whenever no stretch was free to hold it whole.
      terminal.shown = (terminal.shown || new Uint8Array(display.width * height)).fill(SPACE);
      terminal.output = "\x1b[?25l\x1b[2J";
      terminal.cursor = -1;
    } else if (ink) putBlock(x, y, width, height, characterOf(ink));
    else for (let row = y, line = blanks(width); row < y + height; row++) putText(x, row, line);
  },
  frame(ink, x, y, width, height) {
    const character = characterOf(ink);
    putBlock(x - 1, y - 1, width + 2, 1, character);
    putBlock(x - 1, y + height, width + 2, 1, character);
    putBlock(x - 1, y, 1, height, character);
    putBlock(x + width, y, 1, height, character);
  },
  write(_paper, x, y, width, text, align) {
    "ram";
    const spare = width - text.length;
    putText(x, y, (blanks((spare * align) >> 1) + text + blanks(spare)).substr(0, width));
  },
  measure: (text) => text.length,
  logo() {
    putText(2, 1, "A D D E R   ooooooooo0  F");
  },
};

export function flush(): void {
  "ram";
  if (terminal.output) terminal.port.print(terminal.output);
  terminal.output = "";
}
