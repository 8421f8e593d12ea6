// A screen that only tells something: a title, a picture or two, some lines, and how to go on.
import { letter } from "./label";
import { LIST_TOP, paintHeader } from "./menus/frame";
import { Align, Font, Ink } from "./surface";
import { wrapped } from "./wrap";

const { margin, line } = display;
const WIDTH = display.width - 2 * margin;
const FOOT = display.height - margin - line;
/** Of a picture. A short screen has no room to enlarge one. */
const SIDE = display.height < 10 * line ? display.scene / 2 : Math.max(display.scene, 64);
const GAP = SIDE >> 3;

/** The pictures are `count` scenes from the `first` on. */
export function paintSheet(
  title: string,
  lines: string[],
  foot: string,
  first: number,
  count: number,
): void {
  const texts = wrapped(lines, WIDTH);
  const above = display.scene && count && SIDE + GAP;
  let y = (LIST_TOP + FOOT - above - texts.length * line) >> 1;
  board.screen.fill(Ink.Floor, 0, 0, display.width, display.height);
  paintHeader(title, display.width);
  for (let nth = 0; above && nth < count; nth++)
    board.screen.scene!(
      first + nth,
      ((display.width - count * above + GAP) >> 1) + nth * above,
      y,
      SIDE,
    );
  y += above;
  for (const text of texts) {
    letter(Ink.Floor, margin, y, WIDTH, text, Align.Centre, Font.Small);
    y += line;
  }
  paintFoot(foot);
}

export function paintFoot(text: string): void {
  if (margin) board.screen.fill(Ink.Bar, 0, FOOT + line, display.width, margin);
  board.screen.write(Ink.Bar, 0, FOOT, display.width, text, Align.Centre, Font.Small);
}
