// A menu for a finger: cards of two lines, which slide.
import { letter } from "../label";
import { putOff } from "../later";
import { Align, Font, Ink } from "../surface";
import { LIST_RIGHT, LIST_TOP, paintHeader, paintScrollBar } from "./frame";
import { itemAt, list, within, type Item, type MenuView } from "./list";

const { margin, border, row, line } = display;
const BOTTOM = display.height - margin;
const HEIGHT = BOTTOM - LIST_TOP;
const LEFT = margin + 2 * border;
const RIGHT = LIST_RIGHT - 2 * border;
/** No more than this many cards are in view. */
const IN_VIEW = (((HEIGHT + row - 1) / row) | 0) + 1;

const deck = {
  /** By index, the items of the cards in view. One that slides in is painted many times. */
  items: undefined as Record<number, Item> | undefined,
  /** How much of the cards' height lies above the screen. */
  offset: 0,
  /** How far a finger has pulled them since the selection last followed it. */
  pulled: 0,
};

const topOf = (index: number) => LIST_TOP + index * row - deck.offset;
const cardAt = (index: number) => (deck.items![index] ||= drawCard(index));
const withinDeck = (offset: number) => within(offset, list.rows * row - HEIGHT);

/** The offset nearest to the present one at which a card shows whole. */
const offsetFor = (index: number) =>
  Math.max(Math.min(deck.offset, index * row), (index + 1) * row - HEIGHT);

function drawCard(index: number): Item {
  delete deck.items![index + IN_VIEW];
  if (index >= IN_VIEW) delete deck.items![index - IN_VIEW];
  return itemAt(index);
}

/** Bangle.js 2 slides whole lines quickly, and parts of lines a pixel at a time. */
function clip(top: number, bottom: number): void {
  board.screen.clip!(top, bottom, display.width);
}

const meets = (top: number, height: number, from: number, to: number) =>
  top < to && top + height > from;

/** On bare floor. It leaves out whatever has no part between the heights `from` and `to`. */
function paintCard(item: Item, y: number, from: number, to: number): void {
  const { label, scene, value } = item;
  const note = (!item.isBrief && value) || item.about;
  const top = y + ((row - display.largeLine - (note ? line : 0)) >> 1);
  const middle = top + display.largeLine;
  let x = LEFT;
  if (scene !== undefined) {
    const sceneTop = y + ((row - display.scene) >> 1);
    if (meets(sceneTop, display.scene, from, to))
      board.screen.scene!(scene, x + border, sceneTop, display.scene);
    x += display.scene + 2 * border;
  }
  if (meets(top, display.largeLine, from, to)) {
    const end = item.isBrief && value ? paintValue(value, middle - line - 1) : RIGHT;
    letter(Ink.Floor, x, top, end - x, label, Align.Left, Font.Large);
  }
  if (note && meets(middle, line, from, to))
    letter(Ink.Floor, x, middle, RIGHT - x, note, Align.Left, Font.Small);
}

/** Returns where it starts. */
function paintValue(value: string, y: number): number {
  const width = board.screen.measure(value, Font.Small);
  letter(Ink.Floor, RIGHT - width, y, width, value, Align.Right, Font.Small);
  return RIGHT - width + 2 * border;
}

function outline(ink: Ink, y: number): void {
  board.screen.frame(ink, LEFT, y + border + 1, RIGHT - LEFT, row - 2 * border - 2);
}

/** Paints the cards that lie between two heights on the screen. */
function paintCards(top: number, bottom: number): void {
  clip(top, bottom);
  let index = ((top - LIST_TOP + deck.offset) / row) | 0;
  for (let y = topOf(index); y < bottom && index < list.rows; index++, y += row) {
    paintCard(cardAt(index), y, top, bottom);
    if (index !== list.selected) outline(Ink.Grid, y);
  }
  clip(LIST_TOP, BOTTOM);
}

function markSelected(): void {
  outline(Ink.Text, topOf(list.selected));
  clip(0, display.height);
}

function paintBar(): void {
  paintScrollBar(LIST_RIGHT, HEIGHT, deck.offset, list.rows * row);
}

/** Slides what it can, and paints only the rest. */
function slideTo(offset: number): void {
  const distance = deck.offset - offset;
  deck.offset = offset;
  if (!board.screen.scroll!(distance)) paintCards(LIST_TOP, BOTTOM);
  else if (distance > 0) paintCards(LIST_TOP, Math.min(LIST_TOP + distance, BOTTOM));
  else paintCards(Math.max(BOTTOM + distance, LIST_TOP), BOTTOM);
  putOff(paintBar);
}

function moveTo(index: number, offset: number): void {
  clip(LIST_TOP, BOTTOM);
  if (index !== list.selected) {
    outline(Ink.Grid, topOf(list.selected));
    list.selected = index;
    list.item = cardAt(index);
  }
  if (offset !== deck.offset) slideTo(offset);
  markSelected();
}

export const cards: MenuView = {
  open() {
    deck.pulled = 0;
    // A card shows on either side of the selected one.
    deck.offset = withinDeck((list.selected - 1) * row);
    deck.offset = offsetFor(list.selected);
  },
  paint() {
    const { title, back } = list.menu!;
    deck.items = {};
    list.item = cardAt(list.selected);
    paintHeader(back ? "< " + title : title, display.width);
    paintCards(LIST_TOP, BOTTOM);
    markSelected();
    paintBar();
  },
  select: (index) => moveTo(index, offsetFor(index)),
  refresh() {
    const top = topOf(list.selected);
    deck.items = {};
    list.item = cardAt(list.selected);
    board.screen.fill(Ink.Floor, margin, top, LIST_RIGHT - margin, row);
    paintCards(top, top + row);
    markSelected();
  },
  close() {
    deck.items = undefined;
  },
  /** The selection moves on with each card that passes. */
  follow(distance) {
    const passed = Math.floor((deck.pulled - distance) / row + 0.5);
    const isAtEnd = list.selected === (distance > 0 ? 0 : list.rows - 1);
    deck.pulled = isAtEnd ? 0 : deck.pulled - distance - passed * row;
    moveTo(within(list.selected + passed, list.rows - 1), withinDeck(deck.offset - distance));
  },
  rowAt: (y) => (y < LIST_TOP ? -1 : ((y - LIST_TOP + deck.offset) / row) | 0),
};
