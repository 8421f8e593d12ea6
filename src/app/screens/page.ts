// A menu as a screen.
import { menuView } from "../../view/menus";
import { list, within, type Item, type Menu } from "../../view/menus/list";
import { Ink } from "../../view/surface";
import type { Point } from "../board";
import { chosenLook } from "../features/questions";
import { Key } from "../keys";
import { Phase, show, type Screen } from "../screen";
import { isDark } from "../settings/theme";

/** The value of a row whose game was left unfinished. */
export const UNFINISHED = "Paused";

/** The row of the main menu that was picked last, until a game is shown. */
export const mainMenu = { row: 0 };

export function pageScreen(menu: Menu, selected: number): Screen {
  list.menu = menu;
  list.rows = menu.count + +!!menu.back;
  list.selected = selected;
  menuView.open?.();
  return { phase: Phase.Menu, paint, press, isPage: true };
}

export function openPage(menu: Menu, selected = 0): void {
  show(pageScreen(menu, selected));
}

/** A page that has the selected row's label as its title, and leads back to that row. */
export function openBelow(count: number, item: Menu["item"], selected = 0): void {
  const parent = list.menu!;
  const row = list.selected;
  openPage({ title: list.item!.label, count, item, back: () => openPage(parent, row) }, selected);
}

/** A page of all the values of the selected row. It opens on the `current` one. */
export function openValues(
  labels: string[],
  current: number,
  choose: (index: number) => void,
): void {
  const { about } = list.item!;
  const item = (index: number): Item => ({
    label: labels[index],
    value: index === current ? "In use" : "",
    about: display.cards ? "" : about,
    pick() {
      choose(index);
      list.menu!.back!();
    },
  });
  openBelow(labels.length, item, current);
}

/** Frees the RAM that the last page took. */
export function closePage(): void {
  list.menu = list.item = undefined;
  menuView.close?.();
}

function paint(): void {
  board.screen.useLook?.(chosenLook(), isDark());
  board.screen.fill(Ink.Floor, 0, 0, display.width, display.height);
  menuView.paint();
}

function press(input: number, at?: Point): void {
  const key = board.menuKeys[input];
  if (key === Key.Down) menuView.select((list.selected + 1) % list.rows);
  else if (key === Key.Up) menuView.select((list.selected || list.rows) - 1);
  else if (key === Key.Back) list.menu!.back?.();
  else if (menuView.follow && (key === Key.Forward || key === Key.Backward))
    menuView.select(within(list.selected + (key === Key.Forward ? 1 : -1), list.rows - 1));
  else if (key !== Key.Select) return;
  else if (menuView.rowAt && at) tap(menuView.rowAt(at.y));
  else pick();
}

function pick(): void {
  if (!list.menu!.title) mainMenu.row = list.selected;
  list.item!.pick?.();
}

/** A tap on the title goes back. */
function tap(row: number): void {
  if (row < 0) list.menu!.back?.();
  else if (row < list.rows) {
    menuView.select(row);
    pick();
  }
}
