// What the screens of a game share: the game itself, and a panel over it with its buttons.
import { game } from "../../engine/game";
import { openBar, paintBar } from "../../view/bar";
import { choices, openChoices, pickChoice, selectChoice, tapChoice } from "../../view/choices";
import type { Choices } from "../../view/choices";
import { meal } from "../../view/meal";
import { openPainter, paintArena, paintGround } from "../../view/painter";
import { drawPanel, hiddenHeight, paintPanel, panel, placePanel } from "../../view/panel";
import type { Point } from "../board";
import { chosenLook, hasGrid, recordToBeat } from "../features/questions";
import { Key } from "../keys";
import { Phase } from "../screen";
import { isDark } from "../settings/theme";

/** With `lines`, it has a panel over it. */
export function paintGame(lines?: string[]): void {
  const look = game.mode.look ?? chosenLook();
  board.screen.useLook?.(look, isDark());
  openPainter(look, hasGrid());
  const partsAround = lines && placePanel(lines);
  const hidden = lines ? hiddenHeight(partsAround) : 0;
  paintGround(0, hidden, display.width, display.height);
  paintArena(hidden, display.height);
  if (!hidden) paintWholeBar();
  if (lines) drawPanel(partsAround);
}

export function paintWholeBar(): void {
  openBar(display.beside ? recordToBeat() : 0);
}

/** A panel over the game, which is painted too unless it is on the glass with nothing over it. */
export function paintOverGame(before: Phase, lines: string[], hasChoices?: boolean): void {
  if (before < Phase.CountDown) paintGame();
  // A rushed tick may have left the bar to the next.
  else if (meal.cell) paintBar();
  paintPanel(lines, hasChoices);
}

/** The buttons of a panel that has left room for them. */
export function showChoices(offered: Choices): void {
  openChoices(offered, panel.x, panel.bottom);
}

export function pressOnChoices(input: number, at?: Point): void {
  const key = board.menuKeys[input];
  if (!key || key === Key.None) return;
  if (key === Key.Back) choices.offered!.back?.();
  else if (key !== Key.Select) selectChoice(!choices.onSecond);
  else if (display.cards && at) tapChoice(at.x, at.y);
  else pickChoice();
}
