import { game } from "../engine/game";
import { layout } from "./layout";
import { Align, Ink } from "./screen";

/** Beside the arena, the score is in letters of this size, in a box of this height. */
const BIG_SCALE = 3;
const BIG_SCORE = 17;
const BIG_DIGITS = 5;
/** So many digits fit beside the label on any board, and need not be measured. */
const SHORT_SCORE = 3;
const LABEL = "Score";

/** What the bar shows, and where its number starts. */
const bar = { score: 0, status: "", left: 0 };

/** Paints the whole bar. Beside the arena there is room for the record too. */
export function openBar(best: number): void {
  bar.left = board.screen.measure(" " + LABEL);
  bar.score = -1;
  bar.status = "";
  if (display.beside && layout.beside)
    board.screen.write(
      Ink.Floor,
      layout.barHalf,
      display.bar + 1 + BIG_SCORE,
      layout.barHalf,
      display.line,
      "Best " + best,
    );
  else board.screen.write(Ink.Bar, 0, layout.barTop, bar.left, display.bar, LABEL, Align.Left);
  paintBar();
}

/** Repaints whichever has changed: the score, or the mode's status or else `message`. */
export function paintBar(message?: string): void {
  const status = message || game.mode.status();
  if (status !== bar.status)
    board.screen.write(
      Ink.Bar,
      layout.barHalf,
      layout.barTop,
      layout.barHalf,
      display.bar,
      (bar.status = status),
      display.beside && layout.beside ? Align.Centre : Align.Right,
    );
  if (game.score === bar.score) return;
  bar.score = game.score;
  const digits = "" + bar.score;
  if (display.beside && layout.beside) return paintBigScore(digits);
  // A long score takes the label's room too.
  const left =
    digits.length > SHORT_SCORE && isWider(digits, layout.barHalf - bar.left) ? 0 : bar.left;
  board.screen.write(
    Ink.Bar,
    left,
    layout.barTop,
    layout.barHalf - left,
    display.bar,
    digits,
    Align.Left,
  );
}

const isWider = (text: string, width: number) =>
  board.screen.measure(text) + display.textScale > width;

function paintBigScore(digits: string): void {
  const half = layout.barHalf;
  board.screen.useTextScale!(digits.length > BIG_DIGITS ? display.textScale : BIG_SCALE);
  board.screen.write(Ink.Floor, half, display.bar + 1, half, BIG_SCORE, digits);
  board.screen.useTextScale!(display.textScale);
}
