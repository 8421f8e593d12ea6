// A menu for buttons: a line for each row, a page at a time, and a footer that tells of the selected one.
import { letter } from "../label";
import { putOff } from "../later";
import { IS_PLAIN, lineOf } from "../layout";
import { Align, Font, Ink } from "../surface";
import { LIST_RIGHT, LIST_TOP, paintHeader, paintScrollBar } from "./frame";
import { itemAt, list, type Item, type MenuView } from "./list";

const { margin, border, row, line } = display;
const FOOTER = display.height - margin - line;
const PAGE_ROWS = ((FOOTER - LIST_TOP) / row) | 0;
const HEIGHT = PAGE_ROWS * row;
const FONT: Font = IS_PLAIN ? Font.Small : Font.Large;
/** Where a row starts. On its left is what marks the selected one. */
const LEFT = margin + (line > 1 ? line - 1 : 2);
/** A menu with pictures shows the selected row's picture in a column of this width, with its value. */
const SIDE = carried.firstIcon && display.scene + line;
const LOWEST_SCENE = LIST_TOP + HEIGHT - line - display.scene - 1;
const SCENE_TOP = LOWEST_SCENE < LIST_TOP + row ? LOWEST_SCENE : LIST_TOP + row;

const page = {
  /** The row at its top. */
  first: 0,
  /** Where its rows end. */
  right: 0,
};

const topOf = (index: number) => LIST_TOP + (index - page.first) * row;
const hasSide = () => !!SIDE && page.right < LIST_RIGHT;
const firstFor = (index: number) => index - (index % PAGE_ROWS);

function paintLine(item: Item, y: number): void {
  const top = y + ((row - lineOf(FONT)) >> 1);
  const end = IS_PLAIN ? page.right : page.right - 2 * border;
  const value = !hasSide() && item.value;
  const split = value ? end - board.screen.measure(value, FONT) : end;
  letter(Ink.Floor, LEFT, top, split - LEFT, item.label, Align.Left, FONT);
  if (value) letter(Ink.Floor, split, top, end - split, value, Align.Right, FONT);
}

function paintLines(from: number, to: number): void {
  for (let index = from; index < to && index < list.rows; index++)
    paintLine(index === list.selected ? list.item! : itemAt(index), topOf(index));
}

/** Over whatever was there. A plain line hides that by itself. */
function repaintLines(from: number, to: number): void {
  const bare = IS_PLAIN ? Math.max(from, list.rows) : from;
  if (bare < to) board.screen.fill(Ink.Floor, 0, topOf(bare), page.right, (to - bare) * row);
  paintLines(from, to);
}

function mark(isSelected: boolean): void {
  const paper = isSelected && !IS_PLAIN ? Ink.Accent : Ink.Floor;
  const y = topOf(list.selected) + ((row - lineOf(FONT)) >> 1);
  board.screen.write(paper, margin, y, LEFT - margin, isSelected ? ">" : "", Align.Centre, FONT);
}

/** What is shown of the selected item only. */
function paintDetail(): void {
  const { value, about, scene } = list.item!;
  const width = display.width - 2 * margin;
  board.screen.write(Ink.Bar, margin, FOOTER, width, about || "", Align.Centre, Font.Small);
  if (!hasSide()) return;
  const x = page.right + (line >> 1);
  const below = SCENE_TOP + display.scene + 1;
  if (scene === undefined) board.screen.fill(Ink.Floor, x, SCENE_TOP, display.scene, display.scene);
  else board.screen.scene!(scene, x, SCENE_TOP, display.scene);
  board.screen.write(Ink.Floor, page.right, below, SIDE, value || "", Align.Centre, Font.Small);
}

function paintMargins(): void {
  paintScrollBar(LIST_RIGHT + border, HEIGHT, page.first * row, list.rows * row);
  paintDetail();
}

/** All but the selected row, of a page that has just been turned to. */
function finishPage(): void {
  repaintLines(page.first, list.selected);
  repaintLines(list.selected + 1, page.first + PAGE_ROWS);
  paintMargins();
}

export const lines: MenuView = {
  paint() {
    const { title, hasScenes } = list.menu!;
    page.first = firstFor(list.selected);
    page.right = SIDE && hasScenes ? LIST_RIGHT - SIDE : LIST_RIGHT;
    list.item = itemAt(list.selected);
    paintHeader(title, SIDE && SCENE_TOP < LIST_TOP ? page.right : display.width);
    paintLines(page.first, page.first + PAGE_ROWS);
    mark(true);
    paintMargins();
  },
  select(index) {
    mark(false);
    list.selected = index;
    list.item = itemAt(index);
    if (firstFor(index) === page.first) putOff(paintDetail);
    else {
      page.first = firstFor(index);
      repaintLines(index, index + 1);
      putOff(finishPage);
    }
    mark(true);
  },
  refresh() {
    list.item = itemAt(list.selected);
    repaintLines(list.selected, list.selected + 1);
    mark(true);
    putOff(paintDetail);
  },
};
