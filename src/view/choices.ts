// What a player may choose while the game stands still. The bar shows one at a time, and a panel in colour has two buttons.
import { paintField } from "./bar";
import { paintLabel } from "./label";
import { IS_PLAIN } from "./layout";
import { panel, PANEL_LEFT } from "./panel";
import { Align, Font, Ink } from "./surface";

export interface Choice {
  label: string;
  pick: () => void;
}

export interface Choices {
  all: Choice[];
  back?: () => void;
  /** Otherwise they are at the foot of the panel. */
  inBar?: boolean;
}

/** A button's height. */
export const BUTTON = IS_PLAIN ? display.line : 2 * display.line;
/** The first button has the longer label. */
const FIRST_WIDTH = ((display.panel * 5) / 8) | 0;

export const choices = { offered: undefined as Choices | undefined, selected: 0 };

/** Paints them, with the selection moved on by so many. */
export function moveChoice(step: number): void {
  const { all, inBar } = choices.offered!;
  const y = panel.bottom - BUTTON;
  choices.selected = (choices.selected + step + all.length) % all.length;
  const text = "< " + all[choices.selected].label + " >";
  if (inBar) paintField(1, text, Font.Small, Ink.Accent);
  else if (IS_PLAIN)
    board.screen.write(Ink.Accent, PANEL_LEFT, y, display.panel, text, Align.Centre, Font.Small);
  else {
    paintButton(0, PANEL_LEFT, y, all[1] ? FIRST_WIDTH : display.panel);
    if (all[1]) paintButton(1, PANEL_LEFT + FIRST_WIDTH, y, display.panel - FIRST_WIDTH);
  }
}

function paintButton(nth: number, x: number, y: number, width: number): void {
  const isSelected = nth === choices.selected;
  const { label } = choices.offered!.all[nth];
  const { border } = display;
  const inset = 2 * border;
  paintLabel(
    isSelected ? Ink.Accent : Ink.Bar,
    x,
    y,
    width,
    BUTTON,
    label,
    Align.Centre,
    Font.Small,
  );
  const ink = isSelected ? Ink.Bar : Ink.BarText;
  board.screen.frame(ink, x + border, y + border, width - inset, BUTTON - inset);
}

export function pickChoice(): void {
  choices.offered!.all[choices.selected].pick();
}

/** A tap anywhere picks what the bar shows. A finger that lands a little off a panel's buttons still counts. */
export function tapChoice(x: number, y: number): void {
  const { all, inBar } = choices.offered!;
  if (!inBar) {
    if (Math.abs(y - panel.bottom + BUTTON / 2) > BUTTON / 2 + display.line / 2) return;
    choices.selected = +(x > PANEL_LEFT + FIRST_WIDTH && !!all[1]);
  }
  pickChoice();
}
