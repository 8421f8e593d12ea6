import { lineOf } from "./layout";
import type { Align, Font, Paper } from "./screen";

/** Fills a box that is taller than its line of text. */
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
  const above = (height - lineOf(font)) >> 1;
  const below = above + lineOf(font);
  board.screen.fill(paper, x, y, width, above);
  board.screen.write(paper, x, y + above, width, text, align, font);
  board.screen.fill(paper, x, y + below, width, height - below);
}
