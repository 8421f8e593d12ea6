// The one list on the screen: a menu's page, or the choices at the foot of a panel.
import { Align, Ink } from "./screen";

export interface Item {
  label: string;
  value?: string;
  /** A line shown under the menu while the item is selected. A panel's items have none, and are centred. */
  about?: string;
  pick: () => void;
}

export interface Menu {
  count: number;
  /** Items are made when needed: a list of them would sit in RAM. */
  item: (index: number) => Item;
  back?: () => void;
}

export const list = {
  menu: undefined as Menu | undefined,
  selected: 0,
  /** The selected item, kept so that moving on from it or picking it need not make it again. */
  item: undefined as Item | undefined,
  /** The index of the page's top row. */
  first: 0,
  x: 0,
  y: 0,
  width: 0,
  /** Rows a page. */
  page: 0,
};

/** Call `paintPage` next. From in here it would be one call deeper, at the point where RAM peaks. */
export function openList(menu: Menu, x: number, y: number, width: number, page: number): void {
  list.menu = menu;
  list.selected = 0;
  list.x = x;
  list.y = y;
  list.width = width;
  list.page = page;
}

/** Repaints the two rows that change, or the page if it turns. */
export function select(index: number): void {
  const previous = list.selected;
  const count = list.menu!.count;
  // A pair of choices does not wrap, so that a late steering press is less likely to land on Menu.
  list.selected = count > 2 ? (index + count) % count : +(index > 0) % count;
  if (list.selected === previous) return;
  if (list.selected >= list.first && list.selected < list.first + list.page) {
    paintRow(previous, list.item);
    paintRow(list.selected);
  } else paintPage();
}

/** Picks the selected item, or the one at height `y` if there is one. */
export function pick(y?: number): void {
  if (y !== undefined) {
    const row = Math.floor((y - list.y) / display.row);
    if (row < 0 || row >= list.page || list.first + row >= list.menu!.count) return;
    select(list.first + row);
  }
  list.item!.pick();
}

export function paintRow(index: number, item = list.menu!.item(index)): void {
  const y = list.y + (index - list.first) * display.row;
  const selected = index === list.selected;
  if (selected) list.item = item;
  const paper = selected ? Ink.Accent : Ink.Floor;
  const split = item.value
    ? list.width - board.screen.measure(item.value) - 2 * display.textScale
    : list.width;
  board.screen.write(
    paper,
    list.x,
    y,
    split,
    display.row,
    item.label,
    item.about === undefined ? Align.Centre : Align.Left,
  );
  if (item.value)
    board.screen.write(
      paper,
      list.x + split,
      y,
      list.width - split,
      display.row,
      item.value,
      Align.Right,
    );
  if (selected && item.about !== undefined) paintFooter(item.about);
}

export function paintFooter(text: string): void {
  const y = display.height - display.bar;
  board.screen.write(Ink.Bar, 0, y, display.width, display.bar, text);
}

export function paintPage(): void {
  list.first = list.selected - (list.selected % list.page);
  const shown = Math.min(list.menu!.count - list.first, list.page);
  for (let row = 0; row < shown; row++) paintRow(list.first + row);
  if (shown < list.page)
    board.screen.fill(
      Ink.Floor,
      list.x,
      list.y + shown * display.row,
      list.width,
      (list.page - shown) * display.row,
    );
  // The scroll bar: one block a page, with this page's lit.
  const pages = Math.ceil(list.menu!.count / list.page);
  const height = ((list.page * display.row) / pages) | 0;
  for (let page = 0; pages > 1 && page < pages; page++) {
    const ink = page * list.page === list.first ? Ink.Bar : Ink.Floor;
    const x = list.width + display.border;
    board.screen.fill(ink, x, list.y + page * height, display.width - x, height);
  }
}
