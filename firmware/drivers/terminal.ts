// The Surface of a board that has none: characters on a terminal.
import { Tile } from "../../src/engine/tile";
import { CUT_MARK, Ink, type Surface } from "../../src/view/surface";
import { forEachPiece, hasWalls, sketch } from "./cell-rows";

export const terminal = {} as {
  port: Serial;
  /** Nothing has been sent to this line or those below it since the screen was cleared. */
  firstBlank: number;
  output: string;
};

/** By Tile, and then by Way the arrows of a head that is about to turn. */
const LETTERS = tileLetters + "^>v<";

/** Where the cells lie. */
const grid = { left: 0, top: 0, stride: 0 };

/** As wide as any terminal that the game is laid out for. */
const BLANK_LINE = new Array(80 + 1).join(" ");

/** The two halves of the sequence that moves the cursor. */
const toRow = (y: number) => "\x1b[" + (y + 1) + ";";
const toColumn = (x: number) => x + 1 + "H";

function everyRow(): string[] {
  const rows: string[] = [];
  for (let y = 0; y < display.height; y++) rows.push(toRow(y));
  return rows;
}

/** The build works these out. */
const TO_ROWS = everyRow();

function put(x: number, y: number, text: string): void {
  terminal.output += toRow(y) + toColumn(x) + text;
}

/** The same text on each of some lines, by one native call. */
function putBlock(x: number, y: number, height: number, text: string): void {
  const line = toColumn(x) + text;
  if (height > 0) terminal.output += TO_ROWS.slice(y, y + height).join(line) + line;
  terminal.firstBlank = Math.max(terminal.firstBlank, y + height);
}

/** A count below 0 gives none. */
const blanks = (count: number) => BLANK_LINE.substring(0, count);
const repeated = (character: string, count: number) => new Array(count + 1).join(character);
const characterOf = (ink: Ink) => (ink === Ink.Grid ? "." : "#");

export const characters: Surface = {
  useTiles(_tile, left, top, stride) {
    grid.left = left;
    grid.top = top;
    grid.stride = stride;
  },
  paint(tile, cell) {
    put(grid.left + (cell % grid.stride), grid.top + ((cell / grid.stride) | 0), LETTERS[tile]);
  },
  scenery(first, rows, hasGrid, paintPiece) {
    const { left, stride } = grid;
    const text = sketch(rows, tileLetters.charCodeAt(hasGrid ? Tile.Grid : Tile.Floor));
    const top = grid.top + first / stride;
    const count = rows.length / stride;
    if (hasWalls(text))
      for (let row = 0; row < count; row++)
        put(left, top + row, text.substr(row * stride, stride - 1));
    else if (hasGrid) putBlock(left, top, count, repeated(tileLetters[Tile.Grid], stride - 1));
    forEachPiece(first, text, paintPiece);
  },
  fill(ink, x, y, width, height) {
    if (height === display.height) {
      terminal.output = "\x1b[?25l\x1b[2J";
      terminal.firstBlank = 0;
    } else putBlock(x, y, height, ink ? repeated(characterOf(ink), width) : blanks(width));
  },
  frame(ink, x, y, width, height) {
    const character = characterOf(ink);
    const edge = repeated(character, width + 2);
    put(x - 1, y - 1, edge);
    putBlock(x - 1, y, height, character);
    putBlock(x + width, y, height, character);
    putBlock(x - 1, y + height, 1, edge);
  },
  /** A serial line may be slow, so it sends no blanks to a line that has nothing to rub out. */
  write(_paper, x, y, width, text, align) {
    const spare = width - text.length;
    const indent = spare > 0 ? (spare * align) >> 1 : 0;
    if (spare < 0) text = text.substr(0, width - CUT_MARK.length) + CUT_MARK;
    if (y < terminal.firstBlank) put(x, y, blanks(indent) + text + blanks(spare - indent));
    else {
      put(x + indent, y, text);
      terminal.firstBlank = y + 1;
    }
  },
  measure: (text) => text.length,
  logo() {
    putBlock(2, 1, 1, "A D D E R   ooooooooo0  F");
  },
};

export function flush(): void {
  if (terminal.output) terminal.port.print(terminal.output);
  terminal.output = "";
}
