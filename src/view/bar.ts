// The score and the mode's status, in as large a type as the arena leaves room for.
import { arena } from "../engine/arena";
import { game } from "../engine/game";
import { isBeside, layout, lineOf } from "./layout";
import { Align, Font, Ink, type Paper } from "./surface";

/** A score this high takes the room of its label. */
const LONG_SCORE = 1000;
/** Beside the arena, a score this high is too long for large type. */
const HUGE_SCORE = 100000;
/** The bar under a narrow arena in the corner still needs this much for its words. */
const SHORTEST_BAR = 22;

const bar = {
  /** What it shows. */
  score: 0,
  status: "",
  /** The score's box. The status has one of the same width: at `statusTop`, or else on its right. */
  x: 0,
  y: 0,
  width: 0,
  statusTop: 0,
  font: Font.Small,
};

/** The font draws a star as a heart. */
const hearts = (): string => (game.mode.lives ? " ***".substr(0, game.lives + 1) : "");

/** An arena whose edges join up has nothing solid around it. Beside one, the score stands on the floor. */
const paper = (): Paper =>
  (display.beside ? isBeside() : !display.corner && arena.wraps) ? Ink.Floor : Ink.Bar;

/** Paints the whole bar. Beside the arena there is room for the record too. */
export function openBar(best: number): void {
  bar.x = bar.y = bar.statusTop = 0;
  bar.width = display.width >> 1;
  bar.font = Font.Small;
  bar.score = -1;
  bar.status = "";
  if (display.corner) {
    bar.y = layout.height + 2 * display.border;
    bar.width = Math.max(layout.width + 2 * display.border, SHORTEST_BAR) >> 1;
  } else if (display.margin) placeAround();
  else if (isBeside()) openBeside(best);
  else if (!display.beside) placeAbove();
  paintBar();
}

function placeAbove(): void {
  const isTall = layout.top >= 2 * display.largeLine;
  bar.font = +(layout.top >= display.largeLine);
  bar.y = (layout.top - lineOf(bar.font) * (1 + +isTall)) >> 1;
  if (isTall) {
    bar.width = display.width;
    bar.statusTop = bar.y + display.largeLine;
  }
}

function placeAround(): void {
  bar.font = Font.Large;
  bar.x = (3 * display.margin) >> 1;
  bar.width = display.width - 2 * bar.x;
  bar.y = layout.top - display.largeLine - display.border;
  bar.statusTop = layout.top + layout.height + display.border;
}

function openBeside(best: number): void {
  bar.font = Font.Large;
  bar.x = layout.width + 2 * display.border;
  bar.width = display.width - bar.x;
  bar.y = display.line;
  bar.statusTop = display.height - 2 * display.largeLine;
  board.screen.write(Ink.Bar, bar.x, 0, bar.width, "Score", Align.Centre, Font.Small);
  if (display.height >= 5 * display.line)
    write(bar.y + display.largeLine, "Best " + best, Font.Small);
  write(bar.statusTop + display.largeLine, hearts().trim(), Font.Large);
}

function write(y: number, text: string, font: Font): void {
  board.screen.write(Ink.Floor, bar.x, y, bar.width, text, Align.Centre, font);
}

/** Repaints whichever has changed: the score, or the mode's status or else `message`. */
export function paintBar(message?: string): void {
  const { x, y, width, statusTop, font } = bar;
  const status = message || game.mode.status() + (isBeside() ? "" : hearts());
  if (status !== bar.status) {
    bar.status = status;
    const align = statusTop ? Align.Centre : Align.Right;
    board.screen.write(paper(), statusTop ? x : width, statusTop || y, width, status, align, font);
  }
  if (game.score === bar.score) return;
  bar.score = game.score;
  const text = (isBeside() || bar.score >= LONG_SCORE ? "" : "Score ") + bar.score;
  const size = display.beside && bar.score >= HUGE_SCORE ? Font.Small : font;
  board.screen.write(paper(), x, y, width, text, statusTop ? Align.Centre : Align.Left, size);
}
