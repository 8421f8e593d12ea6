import { choices, openChoices, selectChoice, type Choices } from "../../view/choices";
import { paintPanel, panel } from "../../view/panel";

/** A panel over the game, with buttons. */
export function showChoices(lines: string[], offered: Choices): void {
  paintPanel(lines, true);
  openChoices(offered, panel.x, panel.bottom);
}

/** After the game under it has been painted again. */
export function repaintPanel(): void {
  paintPanel(panel.lines, panel.hasChoices);
  if (choices.offered) selectChoice(choices.onSecond);
}
