// What the screens of a game share: the game itself, and the choices beside it or over it.
import { game } from "../../engine/game";
import { clearBar, paintBar, placeBar } from "../../view/bar";
import { BUTTON, choices, moveChoice, pickChoice, tapChoice } from "../../view/choices";
import type { Choices } from "../../view/choices";
import { glass, IS_PLAIN } from "../../view/layout";
import { meal } from "../../view/meal";
import { paintArena } from "../../view/painter";
import { paintPanel } from "../../view/panel";
import type { Point } from "../board";
import { chosenLook, hasGrid } from "../features/questions";
import { Key } from "../keys";
import { isDark } from "../settings/theme";

/** Makes sure that the arena is on the glass, with nothing over it, and that the bar is empty. */
export function showArena(): void {
  if (glass.isCovered) {
    const look = game.mode.look ?? chosenLook();
    board.screen.useLook?.(look, isDark());
    paintArena(look, hasGrid());
    placeBar();
  }
  clearBar();
}

export function showGame(): void {
  showArena();
  paintBar();
}

export function showChoices(offered: Choices): void {
  choices.offered = offered;
  moveChoice(0);
}

/** A panel over the game, with any choices at its foot. */
export function paintOverGame(lines: string[], offered?: Choices): void {
  if (glass.isCovered) showGame();
  // A rushed tick may have left the bar to the next.
  else if (meal.cell || IS_PLAIN) paintBar();
  paintPanel(lines, offered ? BUTTON : 0);
  if (offered) showChoices(offered);
}

export function pressOnChoices(input: number, at?: Point): void {
  const key = (board.choiceKeys || board.menuKeys)[input];
  if (!key || key === Key.None) return;
  if (key === Key.Back) choices.offered!.back?.();
  else if (key !== Key.Select) moveChoice(key === Key.Up || key === Key.Backward ? -1 : 1);
  else if (display.cards && at) tapChoice(at.x, at.y);
  else pickChoice();
}
