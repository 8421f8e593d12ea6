import { game } from "../engine/game";
import { layout } from "./layout";
import { Align, Ink } from "./screen";

/** The height of the score when it stands beside the arena, in letters three times the size. */
const BIG_SCORE = 17;
const LABEL = "Score";

/** What the bar shows, and where its number and its right half start. */
const bar = {} as { score: number; status: string; left: number; half: number };

/** Paints the whole bar. Beside the arena there is room for the record too. */
export function openBar(best: number): void {
  const text = board.display.colours === "text";
  bar.half = (text ? Math.max(game.width + 2, 22) : board.display.width) >> 1;
  bar.left = board.screen.measure(LABEL) + (text ? 0 : 2 * board.display.textScale);
  bar.score = -1;
  bar.status = "";
  if (board.display.beside && layout.beside)
    board.screen.write(
      Ink.Floor,
      bar.half,
      board.display.bar + 1 + BIG_SCORE,
      bar.half,
      board.display.line,
      "Best " + best,
    );
  else
    board.screen.write(Ink.Bar, 0, layout.barTop, bar.left, board.display.bar, LABEL, Align.Left);
  paintBar();
}

/** Repaints whichever has changed: the score, or the mode's status or else `message`. */
export function paintBar(message?: string): void {
  const status = message || game.mode.status();
  const beside = board.display.beside && layout.beside;
  if (status !== bar.status)
    board.screen.write(
      Ink.Bar,
      bar.half,
      layout.barTop,
      bar.half,
      board.display.bar,
      (bar.status = status),
      beside ? Align.Centre : Align.Right,
    );
  if (game.score === bar.score) return;
  const digits = (board.display.colours === "text" ? " " : "") + (bar.score = game.score);
  if (beside)
    board.screen.write(
      Ink.Floor,
      bar.half,
      board.display.bar + 1,
      bar.half,
      BIG_SCORE,
      digits,
      Align.Centre,
      3,
    );
  else
    board.screen.write(
      Ink.Bar,
      bar.left,
      layout.barTop,
      bar.half - bar.left,
      board.display.bar,
      digits,
      Align.Left,
    );
}
