// Words over the game.
import { game } from "../engine/game";
import { layout } from "./layout";
import { openList, paintFooter, paintPage, type Item, type Menu } from "./list";
import { paintArena, paintFrame } from "./painter";
import { Ink } from "./screen";

/** Where the latest panel lies, inside its frame. Its height is 0 if more than it covers the game. */
export const panel = {} as { x: number; y: number; height: number };

/** Shows a heading, more lines and choices. A heading that starts with a heart stands out. */
export function paintPanel(lines: string[], items?: Item[], back?: () => void): void {
  panel.height = lines.length * board.display.line + (items ? items.length * board.display.row : 0);
  placePanel();
  paintFrame(Ink.Bar, panel.x, panel.y, board.display.panel, panel.height);
  let y = panel.y;
  for (let i = 0; i < lines.length; i++, y += board.display.line) {
    const paper = i ? Ink.Floor : lines[0][0] === "*" ? Ink.Accent : Ink.Bar;
    board.screen.write(paper, panel.x, y, board.display.panel, board.display.line, lines[i]);
  }
  if (items) {
    openList(menuOf(items, back), panel.x, y, board.display.panel, items.length);
    paintPage();
  }
}

/** Apart, because a closure keeps alive every local of the function that made it. */
function menuOf(items: Item[], back?: () => void): Menu {
  "cold";
  return { count: items.length, item: (index) => items[index], back };
}

/** Beside the arena where there is room, and otherwise on the side away from the player's head. */
function placePanel(): void {
  "cold";
  const gap = 2 * board.display.border;
  const spare = board.display.width - board.display.panel;
  const headIsLeft = (game.player.head % game.stride) * 2 < game.width;
  const headIsHigh = (((game.player.head / game.stride) | 0) - 1) * 2 < game.height;
  if (spare <= board.display.panel) panel.x = spare >> 1;
  else panel.x = layout.beside || headIsLeft ? spare - board.display.border : board.display.border;
  if (board.display.corner)
    panel.y = layout.beside || !headIsHigh ? 1 : Math.max(layout.barTop - panel.height - 1, 1);
  else
    panel.y =
      layout.beside || headIsHigh
        ? board.display.height - panel.height - gap
        : board.display.bar + gap;
}

/** Takes the panel away, and repaints the rows of the arena that it hid. */
export function liftPanel(): void {
  const top = panel.y - board.display.border;
  const height = panel.height + 2 * board.display.border;
  const width = board.display.panel + 2 * board.display.border;
  board.screen.fill(Ink.Floor, panel.x - board.display.border, top, width, height);
  if (!layout.beside) paintArena(top, top + height);
}

/** A line at the foot of any screen. */
export function paintNotice(text: string): void {
  panel.height = 0;
  paintFooter(text);
}
