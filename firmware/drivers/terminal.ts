// The Screen of a board that has none: characters on a terminal, sent only where they change.
import { Tile } from "../../src/engine/tile";
import { CHARACTERS, Ink, type Screen } from "../../src/view/screen";
import { forEachPiece, hasWalls, sketch } from "./cell-rows";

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

const cursorTo = (x: number, y: number) => "\x1b[" + (y + 1) + ";" + (x + 1) + "H";

function put(x: number, y: number, character: string): void {
  const at = y * display.width + x;
  const code = character.charCodeAt(0);
  if (terminal.shown[at] !== code) {
    terminal.shown[at] = code;
    terminal.output += at === terminal.cursor && x ? character : cursorTo(x, y) + character;
    terminal.cursor = at + 1;
  }
}

/** Most of a line is blank before and after, so it sends only as much as holds the new words and the old. */
function putText(x: number, y: number, text: string): void {
  const at = y * display.width + x;
  const place = terminal.shown.subarray(at, at + text.length);
  const old = E.toString(place);
  if (old === text) return;
  const words = text.trim();
  const oldWords = old.trim();
  const start = words ? text.indexOf(words) : old.indexOf(oldWords);
  const oldStart = oldWords ? old.indexOf(oldWords) : start;
  const from = Math.min(start, oldStart);
  const to = Math.max(start + words.length, oldStart + oldWords.length);
  place.set(E.toUint8Array(text));
  terminal.output += cursorTo(x + from, y) + text.substring(from, to);
  terminal.cursor = -1;
}

function putBlock(x: number, y: number, width: number, height: number, character: string): void {
  const line = character === " " ? blanks(width) : new Array(width + 1).join(character);
  for (let row = y; row < y + height; row++) putText(x, row, line);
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
  scenery(first, rows, hasGrid) {
    if (!hasGrid && !hasWalls(rows)) return;
    const floor = CHARACTERS.charCodeAt(hasGrid ? Tile.Grid : Tile.Floor);
    let y = grid.top + first / grid.stride;
    for (const line of sketch(rows, floor, floor, CHARACTERS.charCodeAt(Tile.Wall)).split("\n"))
      if (line) putText(grid.left, y++, line);
  },
  forEachPiece,
  fill(ink, x, y, width, height) {
    if (height === display.height) {
      // Made anew each time, it would take more RAM whenever no stretch was free to hold it whole.
      terminal.shown = (terminal.shown || new Uint8Array(display.width * height)).fill(SPACE);
      terminal.output = "\x1b[?25l\x1b[2J";
      terminal.cursor = -1;
    } else putBlock(x, y, width, height, ink ? characterOf(ink) : " ");
  },
  frame(ink, x, y, width, height) {
    const character = characterOf(ink);
    putBlock(x - 1, y - 1, width + 2, 1, character);
    putBlock(x - 1, y + height, width + 2, 1, character);
    for (let row = y; row < y + height; row++) put(x - 1, row, character);
    for (let row = y; row < y + height; row++) put(x + width, row, character);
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
