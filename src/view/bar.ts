// The room that the arena leaves. In play it has two fields, the score and the mode's status. Otherwise it has words.
import { arena } from "../engine/arena";
import { game } from "../engine/game";
import { isBeside, layout, lineOf } from "./layout";
import { Align, Font, Ink, type Paper } from "./surface";
import { isThinking } from "./thinking";

/** A score this high takes the room of its label. */
const LONG_SCORE = display.isNarrow ? 0 : 1000;
/** Beside the arena, a score this high is too long for large type. */
const HUGE_SCORE = 100000;

/** A puzzle counts its moves, where another game has its score. */
const countName = () => (isThinking() ? "Moves" : "Score");
/** On round glass, it is a line above the arena and another below, each this far in from the sides. */
const INSET = (13 * display.margin) / 9;
/** Side by side, the status has the wider field. */
const SPLIT = display.corner ? 14 : ((display.width * 15) / 32) | 0;

export const bar = {
  x: 0,
  y: 0,
  width: 0,
  /** How many small lines it holds. */
  lines: 0,
  /** What its fields show. */
  score: 0,
  status: "",
  font: Font.Small,
};

/** The fields stand one above the other. */
const isStacked = () => !!display.margin || isBeside();

/** An arena whose edges join up has nothing solid around it. Beside one, the words stand on the floor. */
const paper = (): Paper =>
  (display.beside ? isBeside() : !display.corner && !display.margin && arena.wraps)
    ? Ink.Floor
    : Ink.Bar;

/** Call once the arena has been laid out. */
export function placeBar(): void {
  bar.x = isBeside() ? layout.width + 2 * display.border : INSET;
  bar.width = display.width - bar.x - INSET;
  bar.y = display.corner ? layout.height + 2 * display.border : 0;
  const height = display.corner || isBeside() ? display.height - bar.y : barHeight();
  bar.lines = display.margin ? 2 : (height / display.line) | 0 || 1;
  // Side by side, large type needs a wide screen, and leaves no room for hearts.
  const isWide = !!display.margin || (display.width >= 10 * display.largeLine && !game.mode.lives);
  const isRoomy = height >= display.largeLine && isWide;
  bar.font = display.corner || display.beside ? Font.Small : +isRoomy;
}

/** Above the arena, and clear of any frame. */
const barHeight = () =>
  display.beside ? display.line : layout.top - (arena.wraps ? display.border : 0);

/** Where the nth of so many lines starts. */
function topOf(nth: number, count: number, font: Font): number {
  const line = lineOf(font);
  if (display.margin) return nth ? layout.top + layout.height + 4 : layout.top - line - 4;
  const first = display.corner || display.beside ? bar.y : (barHeight() - count * line) >> 1;
  return Math.max(first, 0) + nth * display.line;
}

function write(nth: number, count: number, text: string, font: Font, ink = paper()): void {
  const align = display.corner ? Align.Left : Align.Centre;
  board.screen.write(ink, bar.x, topOf(nth, count, font), bar.width, text, align, font);
}

/** Otherwise it is empty, or has words or choices. */
export const hasFields = (): boolean => bar.score >= 0;

/** Takes away whatever it shows. */
export function clearBar(): void {
  const { fill } = board.screen;
  bar.score = -1;
  bar.status = "";
  if (display.margin)
    for (let nth = 0; nth < 2; nth++)
      fill(Ink.Bar, INSET, topOf(nth, 2, Font.Large), bar.width, display.largeLine);
  else if (display.corner) fill(Ink.Floor, 0, bar.y, bar.width, bar.lines);
  else fill(paper(), bar.x, 0, bar.width, isBeside() ? display.height : barHeight());
}

/** Shows as many as it holds, from the `first` on. */
export function paintWords(lines: string[], first: number): void {
  const count = Math.min(bar.lines, lines.length);
  for (let nth = 0; nth < count; nth++) write(nth, count, lines[first + nth] || "", Font.Small);
}

/** Of the two, in one font. */
export function paintField(nth: number, text: string, font: Font, ink = paper()): void {
  if (isStacked()) return write(isBeside() ? 5 * nth : nth, 2, text, font, ink);
  const [x, width] = nth ? [SPLIT, display.width - SPLIT] : [0, SPLIT];
  const align = nth && !display.corner ? Align.Right : Align.Left;
  board.screen.write(ink, x, topOf(0, 1, font), width, text, align, font);
}

/** The font draws a star as a heart. */
const hearts = (): string => (game.mode.lives ? " ***".substr(0, game.lives + 1) : "");

/** Repaints whichever has changed: the score, or the mode's status or else `message`. */
export function paintBar(message?: string): void {
  const words = message || game.mode.status();
  const status = words + hearts();
  if (status !== bar.status) {
    paintField(1, isBeside() ? words : (bar.status = status), bar.font);
    if (isBeside()) write(7, 0, (bar.status = status).substr(words.length + 1), Font.Large);
  }
  const count = isThinking() ? game.tick : game.score;
  if (count === bar.score) return;
  if (!isBeside())
    paintField(0, count < LONG_SCORE ? countName() + " " + count : "" + count, bar.font);
  else {
    if (!hasFields()) write(0, 0, countName(), Font.Small, Ink.Bar);
    write(1, 0, "" + count, +(count < HUGE_SCORE));
  }
  bar.score = count;
}

/** For the pause. */
export function paintMoves(): void {
  paintField(0, "Moves " + game.tick, Font.Small);
}
