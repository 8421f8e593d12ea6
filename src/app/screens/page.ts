// A menu as a screen.
import { menuView } from "../../view/menus";
import { paintTime } from "../../view/menus/frame";
import { list, within, type Icon, type Item, type Menu } from "../../view/menus/list";
import { Ink } from "../../view/surface";
import type { Point } from "../board";
import { chosenLook } from "../features/questions";
import { Key } from "../keys";
import { Phase, show, type Screen } from "../screen";
import { isDark } from "../settings/theme";
import { withTime } from "./time";

/** The value of a row whose game was left unfinished. */
export const UNFINISHED = "Paused";

/** A board with little Storage has none. */
export const sceneOf = (icon: Icon): number | undefined =>
  carried.firstIcon ? carried.firstIcon + icon : undefined;

export function pageScreen(menu: Menu, selected: number): Screen {
  list.menu = menu;
  list.rows = menu.count + +!!menu.back;
  list.selected = selected;
  menuView.open?.();
  const screen: Screen = { phase: Phase.Menu, paint, press, isPage: true };
  return board.time && !menu.title ? withTime(screen, paintTime) : screen;
}

export function openPage(menu: Menu, selected = 0): void {
  show(pageScreen(menu, selected));
}

/** Gives what leads back to the page that is open, and to its selected row. */
export function wayBack(): () => void {
  const { menu, selected } = list;
  return () => openPage(menu!, selected);
}

/** A page that has the selected row's label as its title, and leads back to that row. */
export function openBelow(count: number, item: Menu["item"], selected?: number): void {
  openPage({ title: list.item!.label, count, item, back: wayBack() }, selected);
}

/** A page of all the values of the selected row. It opens on the `current` one, and goes back once one is chosen. */
export function openValues(
  labels: string[],
  current: number,
  choose: (index: number) => void,
  explain?: (index: number) => string,
): void {
  const back = wayBack();
  const item = (index: number): Item => ({
    label: labels[index],
    value: index === current ? "In use" : "",
    isBrief: true,
    about: explain?.(index),
    pick() {
      back();
      choose(index);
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
  if (board.time && !list.menu!.title) paintTime(board.time());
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
  else list.item!.pick?.();
}

/** A tap on the title goes back. */
function tap(row: number): void {
  if (row < 0) list.menu!.back?.();
  else if (row < list.rows) {
    menuView.select(row);
    list.item!.pick?.();
  }
}
