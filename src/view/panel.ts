// The result of a round, over the game. It leaves the crash in view.
import { game } from "../engine/game";
import { clearBar } from "./bar";
import { letter } from "./label";
import { glass, IS_PLAIN, isBeside, layout, lineOf, tileDown } from "./layout";
import { topOf } from "./painter";
import { Align, Font, Ink, type Paper } from "./surface";

/** The room that its frame takes. A panel in colour needs none. */
const EDGE = IS_PLAIN ? display.border : 0;
const FIRST = (display.margin && display.margin - 2 * display.border) + EDGE;
const LAST = display.height - FIRST;
/** A terminal has room beside the arena. */
export const PANEL_LEFT =
  (display.width - display.panel - 2 * EDGE) / (display.corner ? 1 : 2) + EDGE;

const BAND_LEFT = display.margin ? 0 : PANEL_LEFT;

export const panel = {
  top: 0,
  /** 0 if more than the panel covers the game. */
  bottom: 0,
};

/** Whether the panel hides any of a cell's row. */
export const isUnder = (cell: number): boolean =>
  topOf(cell) < panel.bottom + EDGE && topOf(cell) + tileDown() > panel.top - EDGE;

/**
 * Shows a heading and more lines, with a `foot` of that height for choices. It lies above the crash or below it,
 * wherever there is more room, and leaves out its last lines if it must.
 */
export function paintPanel(lines: string[], foot: number): void {
  const y = topOf(((game.player.alive && game.snakes[1 - game.setup.side]) || game.player).head);
  const [above, below] = [y - FIRST, LAST - y - tileDown()];
  let font: Font = !IS_PLAIN && foot ? Font.Large : Font.Small;
  let paper: Paper = Ink.Accent;
  const fixed = lineOf(font) + foot;
  const fitting = ((Math.max(above, below) - EDGE - fixed) / display.line) | 0;
  const count = Math.min(Math.max(fitting, 1), lines.length - 1);
  const height = fixed + count * display.line;
  let top = (panel.top = above > below ? FIRST : LAST - height);
  panel.bottom = top + height;
  glass.isCovered = true;
  if (display.margin) {
    // On round glass it is a band from rim to rim.
    clearBar();
    board.screen.fill(Ink.Bar, 0, top, display.width, height + 2 * display.border);
  }
  // It would leave ends of the bar's words showing.
  if (display.beside && (above > below || isBeside())) clearBar();
  for (let nth = 0; nth <= count; nth++) {
    if (!IS_PLAIN)
      board.screen.fill(paper, BAND_LEFT, top, display.width - 2 * BAND_LEFT, lineOf(font));
    letter(paper, PANEL_LEFT, top, display.panel, lines[nth], Align.Centre, font);
    top += IS_PLAIN ? display.line : lineOf(font);
    if (!IS_PLAIN) font = Font.Small;
    paper = IS_PLAIN ? Ink.Floor : Ink.Bar;
  }
  if (IS_PLAIN) board.screen.frame(Ink.Bar, PANEL_LEFT, panel.top, display.panel, height);
  else if (panel.bottom < layout.top) coverBar();
}

/** A panel that ends within the bar would leave the feet of its letters showing. */
function coverBar(): void {
  board.screen.fill(Ink.Bar, PANEL_LEFT, panel.bottom, display.panel, layout.top - panel.bottom);
}

/** A line on any screen. Over cards it lies at the top, where it is not scrolled with them. */
export function paintNotice(text: string, overCards?: boolean): void {
  const { margin, width } = display;
  const y = display.cards && overCards ? margin : display.height - display.line - margin;
  panel.bottom = 0;
  glass.isCovered = true;
  board.screen.write(Ink.Accent, margin, y, width - 2 * margin, text, Align.Centre, Font.Small);
}
