import { game } from "../engine/game";
import { layout } from "./layout";
import { Ink } from "./screen";

/** The score, and the mode's status or else `message`. */
export function paintBar(message?: string): void {
  const status = message || game.mode.status();
  if (board.display.beside && layout.beside) {
    const half = board.display.width >> 1;
    board.screen.write(Ink.Bar, half, 0, half, board.display.bar, status);
    board.screen.write(Ink.Floor, half, board.display.bar + 1, half, 17, "" + game.score, undefined, 3);
  } else {
    const text = board.display.colours === "text";
    const width = text ? Math.max(game.width + 2, 22) : board.display.width;
    board.screen.write(Ink.Bar, 0, layout.barTop, width, board.display.bar, "Score " + game.score, status);
  }
}
