// Words over the game.
import { arena, columnOf, rowOf } from "../engine/arena";
import { game } from "../engine/game";
import { layout } from "./layout";
import { openList, paintFooter, paintPage, type Item } from "./list";
import { paintArena, paintFrame } from "./painter";
import { Ink } from "./screen";

/** Where the latest panel lies, inside its frame. Its height is 0 if more than it covers the game. */
export const panel = { x: 0, y: 0, height: 0, lines: [] as string[], choices: 0 };

/** Shows a heading and more lines, with room below for choices. A heading with a heart stands out. */
export function paintPanel(lines: string[], choices = 0): void {
  panel.lines = lines;
  panel.choices = choices;
  panel.height = lines.length * display.line + choices * display.row;
  placePanel();
  paintFrame(Ink.Bar, panel.x, panel.y, display.panel, panel.height);
  let y = panel.y;
  for (let i = 0; i < lines.length; i++, y += display.line) {
    const paper = i ? Ink.Floor : lines[0][0] === "*" ? Ink.Accent : Ink.Bar;
    board.screen.write(paper, panel.x, y, display.panel, display.line, lines[i]);
  }
}

/** Fills that room. It is a second step, so that lines and items are not in RAM together. */
export function paintChoices(items: Item[], back?: () => void): void {
  openList(
    { count: items.length, item: (index) => items[index], back },
    panel.x,
    panel.y + panel.height - items.length * display.row,
    display.panel,
    items.length,
  );
  paintPage();
}

export function repaintPanel(): void {
  paintPanel(panel.lines, panel.choices);
  if (panel.choices) paintPage();
}

/** Beside the arena where there is room, and otherwise on the side away from the player's head. */
function placePanel(): void {
  "cold";
  const gap = 2 * display.border;
  const spare = display.width - display.panel;
  const headIsLeft = columnOf(game.player.head) * 2 < arena.width;
  const headIsHigh = rowOf(game.player.head) * 2 < arena.height;
  if (spare <= display.panel) panel.x = spare >> 1;
  else panel.x = layout.beside || headIsLeft ? spare - display.border : display.border;
  if (display.corner)
    panel.y = layout.beside || !headIsHigh ? 1 : Math.max(layout.barTop - panel.height - 1, 1);
  else
    panel.y = layout.beside || headIsHigh ? display.height - panel.height - gap : display.bar + gap;
}

/** Takes the panel away, and repaints the rows of the arena that it hid. */
export function liftPanel(): void {
  const top = panel.y - display.border;
  const height = panel.height + 2 * display.border;
  const width = display.panel + 2 * display.border;
  board.screen.fill(Ink.Floor, panel.x - display.border, top, width, height);
  if (!layout.beside) paintArena(top, top + height);
}

/** A line at the foot of any screen. */
export function paintNotice(text: string): void {
  panel.height = 0;
  paintFooter(text);
}
