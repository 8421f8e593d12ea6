import { game } from "../../engine/game";
import type { Item } from "../../view/list";
import { paintChoices, paintPanel } from "../../view/panel";
import { enterPhase, Phase } from "../session";

export function showPause(ways: { choices: Item[]; back: () => void }): void {
  enterPhase(Phase.Paused);
  paintPanel(["Paused", game.mode.name], ways.choices.length);
  paintChoices(ways.choices, ways.back);
}
