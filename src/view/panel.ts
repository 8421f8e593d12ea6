// Words over the game. They never hide a head, or the first food.
import { game } from "../engine/game";
import { BUTTON } from "./choices";
import { letter } from "./label";
import { IS_PLAIN, IS_SHORT, layout, lineOf } from "./layout";
import { leftOf, paintArena, paintGround, repaintCell, topOf } from "./painter";
import { Align, Font, Ink, type Paper } from "./surface";

/** The room that its frame takes. A panel in colour needs none. */
const EDGE = IS_PLAIN ? display.border : 0;
const FIRST = display.margin + EDGE;
const RIGHT = display.width - display.panel - EDGE;
const LAST = display.height - FIRST;
/** It reaches from one side of the screen to the other. */
const IS_WIDE = !IS_PLAIN && display.panel === display.width;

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
  const x = leftOf(cell);
  return x < panel.x + display.panel + EDGE && x + layout.size > panel.x - EDGE;
}

/** Whether the panel hides any of a cell. */
export const isUnder = (cell: number): boolean =>
  overlaps(topOf(cell), panel.top, panel.bottom) && (IS_WIDE || isInLine(cell));

/** The first place from `y` down where a strip of the panel hides none of the cells that start at `tops`. */
function clearFrom(y: number, height: number, tops: number[]): number {
  for (let i = tops.length; i--;) {
    const top = tops[i];
    if (overlaps(top, y, y + height)) {
      y = top + layout.size + EDGE;
      i = tops.length;
    }
  }
  return y;
}

const headingFont = () => (!IS_PLAIN && panel.hasChoices ? Font.Large : Font.Small);
const footHeight = () => (panel.hasChoices ? BUTTON : 0);

/** Shows a heading and more lines, and leaves room for choices at the bottom. */
export function paintPanel(lines: string[], hasChoices?: boolean): void {
  drawPanel(placePanel(lines, hasChoices));
}

/**
 * The panel takes the highest place that is clear. If there is none it must part, and this returns
 * the tops of the cells that it parts around. A short screen shows the lines that it has room for,
 * and its buttons matter more than what they hide.
 */
export function placePanel(lines: string[], hasChoices?: boolean): number[] | undefined {
  panel.hasChoices = hasChoices;
  const heading = lineOf(headingFont());
  const foot = footHeight();
  panel.lines = IS_SHORT ? lines.slice(0, ((LAST - FIRST - foot) / display.line) | 0) : lines;
  const height = heading + (panel.lines.length - 1) * display.line + foot;
  if (!IS_PLAIN) panel.x = RIGHT >> 1;
  else panel.x = leftOf(game.player.head) < display.width >> 1 || display.corner ? RIGHT : EDGE;
  const tops = (IS_PLAIN ? cellsToShow().filter(isInLine) : cellsToShow()).map(topOf);
  // On round glass, the score is all that there is room for above the arena.
  const first = display.margin ? layout.top : FIRST;
  panel.top = clearFrom(first, height, tops);
  if (panel.top + height <= LAST) return undefined;
  const mayPart = !(IS_SHORT && hasChoices);
  panel.top = mayPart ? clearFrom(first, heading, tops) : first;
  return mayPart ? tops : undefined;
}

/** For a panel that has just been placed: down to what height it hides all of the screen, bar included, or 0. */
export function hiddenHeight(partsAround: number[] | undefined): number {
  if (!IS_WIDE || panel.top) return 0;
  const clear = partsAround ? partsAround.reduce(lesser) : panel.lines.length * display.line;
  const height = clear - (clear % display.line);
  return height < layout.top ? 0 : height;
}

const lesser = (one: number, other: number) => Math.min(one, other);

/** Draws a panel that has just been placed. */
export function drawPanel(partsAround: number[] | undefined): void {
  const foot = footHeight();
  let y = panel.top;
  let font: Font = headingFont();
  let paper: Paper = Ink.Accent;
  for (const line of panel.lines) {
    const height = IS_PLAIN ? display.line : lineOf(font);
    const top = partsAround ? clearFrom(y, height, partsAround) : y;
    if (IS_SHORT && top > LAST - height) break;
    if (!IS_PLAIN) board.screen.fill(paper, panel.x, top, display.panel, height);
    letter(paper, panel.x, top, display.panel, line, Align.Centre, font);
    y = top + height;
    if (!IS_PLAIN) font = Font.Small;
    paper = IS_PLAIN ? Ink.Floor : Ink.Bar;
  }
  panel.bottom = (partsAround && foot ? clearFrom(y, foot, partsAround) : y) + foot;
  if (!IS_PLAIN) return foot ? undefined : coverBar();
  board.screen.frame(Ink.Bar, panel.x, panel.top, display.panel, panel.bottom - panel.top);
  if (partsAround) cellsToShow().forEach(repaintCell);
}

/** A panel that ends within the bar would leave the feet of its letters showing. */
function coverBar(): void {
  if (panel.bottom >= layout.top) return;
  board.screen.fill(Ink.Bar, panel.x, panel.bottom, display.panel, layout.top - panel.bottom);
  panel.bottom = layout.top;
}

/** Takes the panel away, and leaves bare ground. */
export function liftPanel(): void {
  paintGround(panel.x - EDGE, panel.top - EDGE, display.panel + 2 * EDGE, panel.bottom + EDGE);
}

/** Paints what stood on that ground, apart from the bar. */
export function paintUncovered(): void {
  // A terminal's panel mostly lies clear of the arena, and its line may be slow.
  if (display.corner && panel.x - EDGE > layout.width + display.border) return;
  paintArena(panel.top - EDGE, panel.bottom + EDGE);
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
