// The menu that is on the screen: which of its rows show, and which is selected.
import { arrears, catchUp } from "./arrears";
import { IS_PLAIN } from "./layout";
import {
  LIST_BOTTOM,
  LIST_HEIGHT,
  LIST_RIGHT,
  LIST_TOP,
  paintCard,
  paintDetail,
  paintHeader,
  paintLine,
  paintMark,
  paintScrollBar,
  SIDE,
  type Item,
} from "./rows";
import { Ink } from "./screen";

export interface Menu {
  /** The main menu has none. It shows the logo, and a picture of each mode. */
  title: string;
  /** How many items there are. If there is a way `back`, that is one more row. */
  count: number;
  /** Items are made when needed: a list of them would sit in RAM. */
  item: (index: number) => Item;
  back?: () => void;
}

export const list = {
  menu: undefined as Menu | undefined,
  rows: 0,
  selected: 0,
  /** The row that was selected when the main menu last gave way to another. */
  mainRow: 0,
  isMain: false,
  /** The selected item, kept so that picking it need not make it again. */
  item: undefined as Item | undefined,
  /** By index, the items of the cards in view. One that slides in is painted many times. */
  cards: undefined as Record<number, Item> | undefined,
  /** Where its rows end. */
  right: 0,
  /** How much of the rows' height lies above the screen. */
  offset: 0,
  /** How far a finger has pulled the list since the selection last followed it. */
  pulled: 0,
};

const { row } = display;
const within = (value: number, most: number) => Math.max(Math.min(value, most), 0);
const topOfRow = (index: number) => LIST_TOP + index * row - list.offset;

/** No more than this many cards are in view. */
const CARDS = Math.ceil(LIST_HEIGHT / row) + 1;
/** Its pages are too slow to paint all at once. */
const TURNS_SLOWLY = !IS_PLAIN && !display.scrolls;

function itemAt(index: number): Item {
  return display.cards ? (list.cards![index] ||= nextCard(index)) : makeItem(index);
}

function nextCard(index: number): Item {
  delete list.cards![index + CARDS];
  if (index >= CARDS) delete list.cards![index - CARDS];
  return makeItem(index);
}

function makeItem(index: number): Item {
  const { count, item, back } = list.menu!;
  return index < count ? item(index) : { label: "Back", pick: back! };
}

/** The nearest offset at which the selected row shows whole. */
function offsetForSelected(): number {
  const top = list.selected * row;
  if (!display.scrolls) return top - (top % LIST_HEIGHT);
  return Math.max(Math.min(list.offset, top), top + row - LIST_HEIGHT);
}

export function openList(menu: Menu, selected: number): void {
  if (list.isMain) list.mainRow = list.selected;
  list.isMain = !menu.title;
  list.menu = menu;
  list.rows = menu.count + +!!menu.back;
  list.selected = selected;
  if (display.cards) list.cards = {};
  list.item = itemAt(selected);
  list.right = menu.title ? LIST_RIGHT : LIST_RIGHT - SIDE;
  list.pulled = 0;
  // Cards show a row on either side of the selected one.
  list.offset = display.cards ? within((selected - 1) * row, list.rows * row - LIST_HEIGHT) : 0;
  list.offset = offsetForSelected();
  paintList(menu);
}

/** Paints the whole screen. */
export function paintList(menu: Menu): void {
  board.screen.fill(Ink.Floor, 0, 0, display.width, display.height);
  paintHeader(menu.title, !!menu.back);
  paintRows(LIST_TOP, LIST_BOTTOM);
  markSelected(true);
  if (display.cards) unclip();
  paintMargins();
}

/** Paints the rows that lie between two heights on the screen. */
function paintRows(top: number, bottom: number): void {
  if (display.cards) board.screen.clip!(top, bottom, display.width);
  let index = ((top - LIST_TOP + list.offset) / row) | 0;
  let y = topOfRow(index);
  for (; y < bottom && index < list.rows; index++, y += row) {
    if (display.cards) {
      paintCard(itemAt(index), y, top, bottom);
      if (index !== list.selected) paintMark(false, y, list.right);
    } else paintLine(index === list.selected ? list.item! : itemAt(index), y, list.right);
  }
  // The last page is short, and the one before it has left its rows behind.
  if (IS_PLAIN && !display.scrolls && list.offset && y < bottom)
    board.screen.fill(Ink.Floor, 0, y, list.right, bottom - y);
  if (display.cards) clipToRows();
}

/** Over whatever was there. */
function repaintRows(top: number, bottom: number): void {
  if (!IS_PLAIN && top < bottom) board.screen.fill(Ink.Floor, 0, top, list.right, bottom - top);
  paintRows(top, bottom);
}

function repaintSelected(): void {
  const top = topOfRow(list.selected);
  repaintRows(top, top + row);
}

/** All that lies beside the rows. */
function paintMargins(): void {
  if (list.rows * row > LIST_HEIGHT) paintScrollBar(list.offset, list.rows * row);
  if (!display.cards) paintAbout();
}

function paintAbout(): void {
  paintDetail(list.item!, list.right);
}

function unclip(): void {
  board.screen.clip!(0, display.height, display.width);
}

/** A card may lie partly outside them. Bangle.js 2 slides whole lines quickly, and parts of lines a pixel at a time. */
function clipToRows(): void {
  board.screen.clip!(LIST_TOP, LIST_BOTTOM, display.cards ? display.width : list.right);
}

function markSelected(isMarked: boolean): void {
  paintMark(isMarked, topOfRow(list.selected), list.right);
}

/** Slides what it can, and paints only the rest. */
function scrollTo(offset: number): void {
  const distance = list.offset - offset;
  list.offset = offset;
  arrears.paint = TURNS_SLOWLY ? finishPage : paintMargins;
  if (display.scrolls) slide(distance);
  else if (TURNS_SLOWLY) repaintSelected();
  else paintRows(LIST_TOP, LIST_BOTTOM);
}

/** All but its selected row. */
function finishPage(): void {
  const top = topOfRow(list.selected);
  repaintRows(LIST_TOP, top);
  repaintRows(top + row, LIST_BOTTOM);
  paintMargins();
}

function slide(distance: number): void {
  board.screen.scroll!(distance);
  if (distance > 0) paintRows(LIST_TOP, Math.min(LIST_TOP + distance, LIST_BOTTOM));
  else paintRows(Math.max(LIST_BOTTOM + distance, LIST_TOP), LIST_BOTTOM);
}

/** With no `offset`, it scrolls as far as the row needs. What lies beside the rows is left in arrears. */
export function select(index: number, offset?: number): void {
  if (display.scrolls) clipToRows();
  if (index !== list.selected) {
    markSelected(false);
    list.selected = index;
    list.item = itemAt(index);
  }
  if (!display.cards) arrears.paint = paintAbout;
  offset ??= offsetForSelected();
  if (offset !== list.offset) scrollTo(offset);
  markSelected(true);
  if (display.scrolls) unclip();
}

/** Shows the selected item's new value. */
export function refreshSelected(): void {
  if (display.cards) list.cards = {};
  list.item = itemAt(list.selected);
  select(list.selected);
  repaintSelected();
  if (!IS_PLAIN) markSelected(true);
  if (display.cards) unclip();
}

/** Moves the selection, but not past either end. */
export function step(rows: number, offset?: number): void {
  select(within(list.selected + rows, list.rows - 1), offset);
}

/** The rows follow a finger down the screen, and the selection moves on with each row that passes. */
export function followFinger(distance: number): void {
  const rows = Math.floor((list.pulled - distance) / row + 0.5);
  const isAtEnd = list.selected === (distance > 0 ? 0 : list.rows - 1);
  list.pulled = isAtEnd ? 0 : list.pulled - distance - rows * row;
  step(rows, within(list.offset - distance, list.rows * row - LIST_HEIGHT));
  // While a finger drags, there is no idle time.
  catchUp();
}

/** A tap on the title goes back. */
export function tapList(y: number): void {
  const index = Math.floor((y - LIST_TOP + list.offset) / row);
  if (y < LIST_TOP) list.menu!.back?.();
  else if (index < list.rows) {
    select(index, list.offset);
    list.item!.pick?.();
  }
}
