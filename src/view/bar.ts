import { game } from "../engine/game";
import { layout } from "./layout";
import { Ink } from "./screen";

/** The height of the score when it stands beside the arena, in letters three times the size. */
const BIG_SCORE = 17;

/** Beside the arena there is room for the record too. It does not change during a game. */
export function paintBest(best: number): void {
  const half = board.display.width >> 1;
  if (board.display.beside && layout.beside)
    board.screen.write(Ink.Floor, half, board.display.bar + 1 + BIG_SCORE, half, board.display.line, "Best " + best);
}

/** The score, and the mode's status or else `message`. */
export function paintBar(message?: string): void {
  const status = message || game.mode.status();
  if (board.display.beside && layout.beside) {
    const half = board.display.width >> 1;
    board.screen.write(Ink.Bar, half, 0, half, board.display.bar, status);
    board.screen.write(Ink.Floor, half, board.display.bar + 1, half, BIG_SCORE, "" + game.score, undefined, 3);
  } else {
    const text = board.display.colours === "text";
    const width = text ? Math.max(game.width + 2, 22) : board.display.width;
    board.screen.write(Ink.Bar, 0, layout.barTop, width, board.display.bar, "Score " + game.score, status);
  }
}
