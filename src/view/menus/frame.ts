// What lies around a menu's rows.
import { paintLabel } from "../label";
import { IS_PLAIN } from "../layout";
import { Align, Font, Ink } from "../surface";

const { margin, border } = display;
export const LIST_TOP = display.title;
/** Where the rows end and the scroll bar starts. */
export const LIST_RIGHT = display.width - margin - 2 * border;

/** With no `title`, it is the logo, as far as `width`. */
export function paintHeader(title: string, width: number): void {
  if (!display.logoScale) title ||= "Adder";
  if (!title) return board.screen.logo(width);
  const align = margin ? Align.Centre : Align.Left;
  if (display.corner)
    board.screen.write(Ink.Bar, 2 * border, border, LIST_RIGHT, title, align, Font.Small);
  else if (IS_PLAIN && LIST_TOP - display.largeLine <= border)
    board.screen.write(Ink.Bar, 0, 0, display.width, title, align, Font.Large);
  else {
    // Round glass is too narrow for words at its very top.
    if (margin) board.screen.fill(Ink.Bar, 0, 0, display.width, margin);
    const height = LIST_TOP - margin - border;
    paintLabel(Ink.Bar, 0, margin, display.width, height, title, align, Font.Large);
  }
}

/** Of rows that are `length` high in all, `height` is in view and `offset` lies above that. */
export function paintScrollBar(x: number, height: number, offset: number, length: number): void {
  if (length <= height) return;
  const width = display.width - margin - x;
  const top = ((offset * height) / length) | 0;
  const bottom = Math.min((((offset + height) * height) / length) | 0, height);
  if (top) board.screen.fill(Ink.Floor, x, LIST_TOP, width, top);
  board.screen.fill(Ink.Bar, x, LIST_TOP + top, width, bottom - top);
  if (bottom < height) board.screen.fill(Ink.Floor, x, LIST_TOP + bottom, width, height - bottom);
}
