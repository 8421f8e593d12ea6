// How the parts of a menu's page are drawn: as cards for a finger, or as lines for buttons.
import { letter, paintLabel } from "./label";
import { IS_PLAIN, lineOf } from "./layout";
import { Align, Font, Ink } from "./screen";

export interface Item {
  label: string;
  value?: string;
  about?: string;
  /** The mode whose picture it shows. */
  scene?: number;
  /** A row that only tells something has none. */
  pick?: () => void;
}

const { margin, border, row, line } = display;
export const LIST_TOP = display.title;
const ROOM = display.height - LIST_TOP - margin;
/** Lines have a footer, for the selected item's `about`. */
export const LIST_HEIGHT = display.cards ? ROOM : (((ROOM - line) / row) | 0) * row;
export const LIST_BOTTOM = LIST_TOP + LIST_HEIGHT;
/** Where the rows end and the scroll bar starts. */
export const LIST_RIGHT = display.width - margin - 2 * border;

const FONT: Font = IS_PLAIN ? Font.Small : Font.Large;
/** The room on a row's left for what marks the selected one. */
const GUTTER = IS_PLAIN ? (line > 1 ? line - 1 : 2) : display.cards ? 2 * border : border;
/** Lines that have pictures show the selected one's in a column of this width, with its value. */
export const SIDE = display.cards || !display.scene ? 0 : display.scene + line;
const LOWEST_SCENE = LIST_BOTTOM - line - display.scene - 1;
const SCENE_TOP = LOWEST_SCENE < LIST_TOP + row ? LOWEST_SCENE : LIST_TOP + row;

/** With no `title`, it is the logo. */
export function paintHeader(title: string, hasBack: boolean): void {
  if (!display.logoScale) title ||= "Adder";
  if (!title) return board.screen.logo(SCENE_TOP < LIST_TOP ? LIST_RIGHT - SIDE : display.width);
  const text = hasBack && display.cards ? "< " + title : title;
  const align = margin ? Align.Centre : Align.Left;
  if (display.corner) board.screen.write(Ink.Bar, GUTTER, 1, LIST_RIGHT, text, align, Font.Small);
  else if (IS_PLAIN && LIST_TOP - display.largeLine <= border)
    board.screen.write(Ink.Bar, 0, 0, display.width, text, align, Font.Large);
  else {
    // Round glass is too narrow for words at its very top.
    if (margin) board.screen.fill(Ink.Bar, 0, 0, display.width, margin);
    const height = LIST_TOP - margin - border;
    paintLabel(Ink.Bar, 0, margin, display.width, height, text, align, Font.Large);
  }
}

/** On bare floor, unless the screen is plain. `right` is where the row ends. If that leaves a column on its side, the value goes there. */
export function paintLine(item: Item, y: number, right: number): void {
  const x = margin + GUTTER;
  const top = y + ((row - lineOf(FONT)) >> 1);
  const end = IS_PLAIN ? right : right - 2 * border;
  const value = right === LIST_RIGHT && item.value;
  const split = value ? end - board.screen.measure(value, FONT) : end;
  letter(Ink.Floor, x, top, split - x, item.label, Align.Left, FONT);
  if (value) letter(Ink.Floor, split, top, end - split, value, Align.Right, FONT);
}

const meets = (top: number, height: number, from: number, to: number) =>
  top < to && top + height > from;

/** On bare floor. It leaves out whatever has no part between the heights `from` and `to`. */
export function paintCard(item: Item, y: number, from: number, to: number): void {
  const { label, scene } = item;
  const note = item.value || item.about;
  const top = y + ((row - display.largeLine - (note ? line : 0)) >> 1);
  const middle = top + display.largeLine;
  let x = margin + GUTTER;
  if (scene !== undefined) {
    const sceneTop = y + ((row - display.scene) >> 1);
    if (meets(sceneTop, display.scene, from, to)) board.screen.scene!(scene, x + border, sceneTop);
    x += display.scene + 2 * border;
  }
  const width = LIST_RIGHT - GUTTER - x;
  if (meets(top, display.largeLine, from, to))
    letter(Ink.Floor, x, top, width, label, Align.Left, Font.Large);
  if (note && meets(middle, line, from, to))
    letter(Ink.Floor, x, middle, width, note, Align.Left, Font.Small);
}

export function paintMark(isSelected: boolean, y: number, right: number): void {
  const x = margin + GUTTER;
  if (IS_PLAIN)
    board.screen.write(Ink.Floor, margin, y, GUTTER, isSelected ? ">" : "", Align.Centre, FONT);
  else if (display.cards) {
    const ink = isSelected ? Ink.Text : Ink.Grid;
    board.screen.frame(ink, x, y + border + 1, right - GUTTER - x, row - 2 * border - 2);
  } else {
    const ink = isSelected ? Ink.Accent : Ink.Floor;
    board.screen.frame(ink, x, y + border, right - 2 * border - x, row - 2 * border);
  }
}

/** What lines show of the selected item only. */
export function paintDetail({ value, about, scene }: Item, right: number): void {
  const width = display.width - 2 * margin;
  const footer = display.height - margin - line;
  board.screen.write(Ink.Bar, margin, footer, width, about || "", Align.Centre, Font.Small);
  if (!SIDE || right === LIST_RIGHT) return;
  const x = right + (line >> 1);
  const below = SCENE_TOP + display.scene + 1;
  if (scene === undefined) board.screen.fill(Ink.Floor, x, SCENE_TOP, display.scene, display.scene);
  else board.screen.scene!(scene, x, SCENE_TOP);
  board.screen.write(Ink.Floor, right, below, SIDE, value || "", Align.Centre, Font.Small);
}

/** `length` is the height of all the rows, and `offset` how much of that lies above the screen. */
export function paintScrollBar(offset: number, length: number): void {
  const x = LIST_RIGHT + (display.cards ? 0 : border);
  const width = display.width - margin - x;
  const top = ((offset * LIST_HEIGHT) / length) | 0;
  const bottom = Math.min((((offset + LIST_HEIGHT) * LIST_HEIGHT) / length) | 0, LIST_HEIGHT);
  if (top) board.screen.fill(Ink.Floor, x, LIST_TOP, width, top);
  board.screen.fill(Ink.Bar, x, LIST_TOP + top, width, bottom - top);
  if (bottom < LIST_HEIGHT)
    board.screen.fill(Ink.Floor, x, LIST_TOP + bottom, width, LIST_HEIGHT - bottom);
}
