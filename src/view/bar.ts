import { game } from "../engine/game";
import { layout } from "./layout";
import { Align, Ink } from "./screen";

/** The height of the score when it stands beside the arena, in letters three times the size. */
const BIG_SCORE = 17;

/** Beside the arena there is room for the record too. It does not change during a game. */
export function paintBest(best: number): void {
  const half = board.display.width >> 1;
  if (board.display.beside && layout.beside)
    board.screen.write(
      Ink.Floor,
      half,
      board.display.bar + 1 + BIG_SCORE,
      half,
      board.display.line,
      "Best " + best,
    );
}

/** What the two halves of the bar show. */
export const bar = {} as { score: number; status: string };

/** Repaints whichever has changed: the score, or the mode's status or else `message`. */
export function paintBar(message?: string): void {
  const status = message || game.mode.status();
  const beside = board.display.beside && layout.beside;
  const half =
    (board.display.colours === "text" ? Math.max(game.width + 2, 22) : board.display.width) >> 1;
  if (status !== bar.status)
    board.screen.write(
      Ink.Bar,
      half,
      layout.barTop,
      half,
      board.display.bar,
      (bar.status = status),
      beside ? Align.Centre : Align.Right,
    );
  if (game.score === bar.score) return;
  bar.score = game.score;
  if (beside)
    board.screen.write(
      Ink.Floor,
      half,
      board.display.bar + 1,
      half,
      BIG_SCORE,
      "" + game.score,
      Align.Centre,
      3,
    );
  else
    board.screen.write(
      Ink.Bar,
      0,
      layout.barTop,
      half,
      board.display.bar,
      "Score " + game.score,
      Align.Left,
    );
}
