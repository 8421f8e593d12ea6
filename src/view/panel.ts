// Words over the game. They never hide a head, or the first food.
import { game } from "../engine/game";
import { BUTTON } from "./choices";
import { letter } from "./label";
import { IS_PLAIN, IS_SHORT, layout, lineOf } from "./layout";
import { leftOf, paintStrip, repaintCell, topOf } from "./painter";
import { Align, Font, Ink } from "./screen";

/** The room that its frame takes. A panel in colour needs none. */
const EDGE = IS_PLAIN ? display.border : 0;
const FIRST = display.margin + EDGE;
const RIGHT = display.width - display.panel - EDGE;
const LAST = display.height - FIRST;

export const panel = {
  x: 0,
  top: 0,
  /** 0 if more than the panel covers the game. */
  bottom: 0,
  lines: [] as string[],
  hasChoices: false as boolean | undefined,
};

function cellsToShow(): number[] {
  const heads = game.snakes.map((snake) => snake.head);
  return game.waiting && game.food ? heads.concat(game.food) : heads;
}

const overlaps = (cellTop: number, top: number, bottom: number) =>
  cellTop < bottom + EDGE && cellTop + layout.size > top - EDGE;

function isInLine(cell: number): boolean {
  if (display.panel === display.width) return true;
  const x = leftOf(cell);
  return x < panel.x + display.panel + EDGE && x + layout.size > panel.x - EDGE;
}

/** Whether the panel hides any of a cell. */
export const isUnder = (cell: number): boolean =>
  overlaps(topOf(cell), panel.top, panel.bottom) && isInLine(cell);

/** The first place from `y` down where a strip of the panel hides none of the cells that start at `tops`. */
function clearFrom(y: number, height: number, tops: number[]): number {
  for (let i = 0; i < tops.length; i++) {
    if (!overlaps(tops[i], y, y + height)) continue;
    y = tops[i] + layout.size + EDGE;
    i = -1;
  }
  return y;
}

/**
 * Shows a heading and more lines, and leaves room for choices at the bottom. The panel takes the
 * highest place that is clear. If there is none, it parts where it must. A short screen shows
 * the lines that it has room for, and its buttons matter more than what they hide.
 */
export function paintPanel(lines: string[], hasChoices?: boolean): void {
  const cells = cellsToShow();
  const heading = !IS_PLAIN && hasChoices ? Font.Large : Font.Small;
  const foot = hasChoices ? BUTTON : 0;
  if (IS_SHORT) lines = lines.slice(0, ((LAST - FIRST - foot) / display.line) | 0);
  const height = lineOf(heading) + (lines.length - 1) * display.line + foot;
  panel.lines = lines;
  panel.hasChoices = hasChoices;
  if (!IS_PLAIN) panel.x = RIGHT >> 1;
  else panel.x = leftOf(game.player.head) < display.width >> 1 || display.corner ? RIGHT : EDGE;
  const tops = cells.filter(isInLine).map(topOf);
  // On round glass, the score is all that there is room for above the arena.
  const first = display.margin ? layout.top : FIRST;
  let y = clearFrom(first, height, tops);
  if (IS_SHORT && hasChoices && y + height > LAST) y = first;
  const isParted = y + height > LAST;
  if (isParted) y = clearFrom(first, lineOf(heading), tops);
  panel.top = y;
  for (let i = 0; i < lines.length; i++) {
    const font = IS_PLAIN || i ? Font.Small : heading;
    const body = IS_PLAIN ? Ink.Floor : Ink.Bar;
    if (IS_SHORT && isParted && clearFrom(y, display.line, tops) > LAST - display.line) break;
    if (isParted) y = clearFrom(y, lineOf(font), tops);
    const paper = i ? body : Ink.Accent;
    if (!IS_PLAIN) board.screen.fill(paper, panel.x, y, display.panel, lineOf(font));
    letter(paper, panel.x, y, display.panel, lines[i], Align.Centre, font);
    y += lineOf(font);
  }
  panel.bottom = (isParted && foot ? clearFrom(y, foot, tops) : y) + foot;
  if (!IS_PLAIN) return hasChoices ? undefined : coverBar();
  board.screen.frame(Ink.Bar, panel.x, panel.top, display.panel, panel.bottom - panel.top);
  if (isParted) cells.forEach(repaintCell);
}

/** A panel that ends within the bar would leave the feet of its letters showing. */
function coverBar(): void {
  if (panel.bottom >= layout.top) return;
  board.screen.fill(Ink.Bar, panel.x, panel.bottom, display.panel, layout.top - panel.bottom);
  panel.bottom = layout.top;
}

/** Takes the panel away, and repaints what it hid, apart from the bar. */
export function liftPanel(): void {
  paintStrip(panel.x - EDGE, panel.top - EDGE, display.panel + 2 * EDGE, panel.bottom + EDGE);
}

/** A line on any screen. Over cards it lies at the top, where it is not scrolled with them. */
export function paintNotice(text: string, overCards?: boolean): void {
  const { margin } = display;
  const y = display.cards && overCards ? margin : display.height - display.line - margin;
  panel.bottom = 0;
  board.screen.write(
    Ink.Accent,
    margin,
    y,
    display.width - 2 * margin,
    text,
    Align.Centre,
    Font.Small,
  );
}
