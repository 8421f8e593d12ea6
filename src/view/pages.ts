// The two ways to put words on the screen: a page under the logo, or a panel over the game.
import { positionOf } from "../engine/arena";
import { game } from "../engine/game";
import { layout } from "./layout";
import { openList, type Item, type Menu } from "./list";
import { clearScreen, paintFrame } from "./painter";
import { Ink } from "./screen";

/** Shows a menu. The logo is left alone unless `fresh`. */
export function paintMenu(menu: Menu, fresh: boolean): void {
  const page =
    ((board.display.height - board.display.title - board.display.bar) / board.display.row) | 0;
  const width = board.display.width - 3 * board.display.border;
  if (fresh) {
    clearScreen();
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
}

/**
 * Shows a heading, more lines and choices, on the side of the screen away from the player's head.
 * A heading that starts with a heart stands out.
 */
export function paintPanel(lines: string[], items: Item[] = [], back?: () => void): void {
  const width = board.display.panel;
  const height = lines.length * board.display.line + items.length * board.display.row;
  const gap = 2 * board.display.border;
  const text = board.display.colours === "text";
  const head = positionOf(game.player.head);
  // Where there is room beside the arena, the panel covers none of it.
  const beside = text
    ? game.width + 2 * gap + width <= board.display.width
    : board.display.beside && layout.beside;
  let x = (board.display.width - width) >> 1;
  if (x > width / 2)
    x = beside || head[0] * 2 < game.width ? 2 * x - board.display.border : board.display.border;
  let y =
    beside || head[1] * 2 < game.height
      ? board.display.height - height - gap
      : board.display.bar + gap;
  if (text) y = beside || y < gap * 2 ? 1 : Math.max(layout.barTop - height - 1, 1);
  paintFrame(Ink.Bar, x, y, width, height);
  lines.forEach((line, i) => {
    const paper = i ? Ink.Floor : line[0] === "*" ? Ink.Accent : Ink.Bar;
    board.screen.write(paper, x, y, width, board.display.line, line);
    y += board.display.line;
  });
  if (items.length)
    openList({ count: items.length, item: (i) => items[i], back }, x, y, width, items.length);
}
