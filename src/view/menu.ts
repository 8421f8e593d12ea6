import { openList, paintPage, type Menu } from "./list";
import { Ink } from "./screen";

/** Shows a menu under the logo. The logo is left alone unless `fresh`. */
export function paintMenu(menu: Menu, fresh: boolean): void {
  const page =
    ((board.display.height - board.display.title - board.display.bar) / board.display.row) | 0;
  const width = board.display.width - 3 * board.display.border;
  if (fresh) {
    board.screen.fill(Ink.Floor, 0, 0, board.display.width, board.display.height);
    board.screen.logo();
  } else
    board.screen.fill(
      Ink.Floor,
      width,
      board.display.title,
      3 * board.display.border,
      page * board.display.row,
    );
  openList(menu, 0, board.display.title, width, page);
  paintPage();
}
