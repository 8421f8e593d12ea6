import { openList, type Menu } from "./list";
import { Ink } from "./screen";

/** Opens a menu under the logo, which is left alone unless `fresh`. Call `paintPage` next. */
export function openMenu(menu: Menu, fresh: boolean): void {
  const page = ((display.height - display.title - display.bar) / display.row) | 0;
  const width = display.width - 3 * display.border;
  if (fresh) {
    board.screen.fill(Ink.Floor, 0, 0, display.width, display.height);
    board.screen.logo();
  } else board.screen.fill(Ink.Floor, width, display.title, 3 * display.border, page * display.row);
  openList(menu, 0, display.title, width, page);
}
