import { game } from "../engine/game";
import { tileSize } from "./fit";

/** Where the arena lies on the screen. */
export const layout = {} as {
  size: number;
  left: number;
  /** The top of the row of Rim above the arena, so that a cell's row needs no correction. */
  top: number;
  /** True when the score stands beside the arena. */
  beside: boolean;
  barTop: number;
};

/** The size of tile for the game's arena, if it fits this board at all. */
export function fittingSize(): number | undefined {
  const columns = game.width;
  const rows = game.height;
  return tileSize(board.display, columns, rows);
}

export function arrange(): void {
  const columns = game.width;
  const rows = game.height;
  const size = (layout.size = fittingSize()!);
  const spare = board.display.height - board.display.bar - rows * size;
  layout.left = (board.display.width - columns * size) >> 1;
  layout.top = board.display.bar + (spare >> 1) - size;
  layout.barTop = 0;
  if (board.display.beside && (layout.beside = spare < 0)) {
    layout.left -= board.display.width >> 2;
    layout.top = ((board.display.height - rows * size) >> 1) - size;
  }
  if (board.display.colours === "text") {
    layout.left = 1;
    layout.top = 0;
    layout.barTop = rows + 2;
  }
}
