// One or two buttons, side by side at the foot of a panel.
import { paintLabel } from "./label";
import { IS_PLAIN } from "./layout";
import { Align, Font, Ink } from "./surface";

export interface Choice {
  label: string;
  pick: () => void;
}

export interface Choices {
  first: Choice;
  second?: Choice;
  back?: () => void;
}

/** A button's height. */
export const BUTTON = IS_PLAIN ? display.line : 2 * display.line;
/** The first button has the longer label. */
const FIRST_WIDTH = ((display.panel * 5) / 8) | 0;

export const choices = {
  offered: undefined as Choices | undefined,
  onSecond: false,
  x: 0,
  y: 0,
};

export function openChoices(offered: Choices, x: number, bottom: number): void {
  choices.offered = offered;
  choices.x = x;
  choices.y = bottom - BUTTON;
  selectChoice(choices.onSecond);
}

export function closeChoices(): void {
  choices.offered = undefined;
  choices.onSecond = false;
}

/** Paints both buttons. */
export function selectChoice(onSecond: boolean): void {
  const { first, second } = choices.offered!;
  choices.onSecond = onSecond && !!second;
  paintButton(first, choices.x, second ? FIRST_WIDTH : display.panel, !choices.onSecond);
  if (second) paintButton(second, choices.x + FIRST_WIDTH, display.panel - FIRST_WIDTH, onSecond);
}

/** With few inks, a filled button would look like the panel's heading. It gets a pointer. */
function paintButton({ label }: Choice, x: number, width: number, isSelected: boolean): void {
  if (IS_PLAIN) {
    const text = (isSelected ? "> " : "  ") + label;
    board.screen.write(Ink.Floor, x, choices.y, width, text, Align.Left, Font.Small);
  } else {
    const paper = isSelected ? Ink.Accent : Ink.Bar;
    paintLabel(paper, x, choices.y, width, BUTTON, label, Align.Centre, Font.Small);
    const { border } = display;
    const inset = 2 * border;
    const ink = isSelected ? Ink.Bar : Ink.BarText;
    board.screen.frame(ink, x + border, choices.y + border, width - inset, BUTTON - inset);
  }
}

export function pickChoice(): void {
  const { first, second } = choices.offered!;
  (choices.onSecond ? second! : first).pick();
}

/** A finger that lands a little off the buttons' row still counts. */
export function tapChoice(x: number, y: number): void {
  if (Math.abs(y - choices.y - BUTTON / 2) > BUTTON / 2 + display.line / 2) return;
  choices.onSecond = x > choices.x + FIRST_WIDTH && !!choices.offered!.second;
  pickChoice();
}
