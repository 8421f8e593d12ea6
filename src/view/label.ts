import { IS_PLAIN, lineOf } from "./layout";
import type { Align, Font, Paper } from "./surface";

/** Writes on paper that has been laid already. A plain screen's type is too small for that to save anything. */
export const letter = IS_PLAIN ? board.screen.write : board.screen.letter!;

/** Fills a box with a line of text in the middle of its height. */
export function paintLabel(
  paper: Paper,
  x: number,
  y: number,
  width: number,
  height: number,
  text: string,
  align: Align,
  font: Font,
): void {
  board.screen.fill(paper, x, y, width, height);
  letter(paper, x, y + ((height - lineOf(font)) >> 1), width, text, align, font);
}
