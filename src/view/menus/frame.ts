// What lies around a menu's rows.
import { paintMarks } from "../dial";
import { paintLabel } from "../label";
import { IS_PLAIN } from "../layout";
import { Align, Font, Ink } from "../surface";

const { margin, border } = display;
export const LIST_TOP = display.title;
/** Where the rows end and the scroll bar starts. */
export const LIST_RIGHT = display.width - margin - (margin ? 0 : 2 * border);

const TIME_WIDTH = 3 * display.line;

/** With no `title`, it is the logo, as far as `width`. */
export function paintHeader(title: string, width: number): void {
  if (!display.logoScale) title ||= "Adder";
  if (margin) board.screen.fill(Ink.Bar, 0, display.height - margin, display.width, margin);
  if (!title) return board.screen.logo(display.isBangle && !margin ? width - TIME_WIDTH : width);
  const align = margin ? Align.Centre : Align.Left;
  if (display.corner)
    board.screen.write(Ink.Bar, 2 * border, border, LIST_RIGHT, title, align, Font.Small);
  else if (IS_PLAIN && LIST_TOP - display.largeLine <= border)
    board.screen.write(Ink.Bar, 0, 0, width, title, align, Font.Large);
  else {
    // Round glass is too narrow for words at its very top.
    if (margin) board.screen.fill(Ink.Bar, 0, 0, display.width, margin);
    const height = LIST_TOP - margin - border;
    paintLabel(Ink.Bar, 0, margin, display.width, height, title, align, Font.Large);
  }
}

/** Beside the logo; or under the rows, on round glass. */
export function paintTime(time: string): void {
  const { width, height, line, largeLine } = display;
  if (margin) {
    const y = height - margin + ((margin - largeLine) >> 2);
    board.screen.write(Ink.Bar, 0, y, width, time, Align.Centre, Font.Large);
  } else
    board.screen.write(
      Ink.Floor,
      width - TIME_WIDTH,
      (LIST_TOP - line) >> 1,
      TIME_WIDTH,
      time,
      Align.Right,
      Font.Small,
    );
}

/** Of rows that are `length` high in all, `height` is in view and `offset` lies above that. */
export function paintScrollBar(x: number, height: number, offset: number, length: number): void {
  if (length <= height) return;
  if (display.marks) return paintDots(offset / (length - height));
  const width = display.width - margin - x;
  const top = ((offset * height) / length) | 0;
  const bottom = Math.min((((offset + height) * height) / length) | 0, height);
  if (top) board.screen.fill(Ink.Floor, x, LIST_TOP, width, top);
  board.screen.fill(Ink.Bar, x, LIST_TOP + top, width, bottom - top);
  if (bottom < height) board.screen.fill(Ink.Floor, x, LIST_TOP + bottom, width, height - bottom);
}

/** The marks on the right of the rim, of which one is lit. */
const DOTS = 5;

function paintDots(share: number): void {
  // They have slid with the cards.
  board.screen.fill(Ink.Floor, LIST_RIGHT, LIST_TOP, margin, display.height - margin - LIST_TOP);
  const lit = 2 * ((share * (DOTS - 1) + 0.5) | 0);
  paintMarks(Ink.Grid, display.marks!.slice(0, 2 * DOTS));
  paintMarks(Ink.Text, display.marks!.slice(lit, lit + 2));
}
