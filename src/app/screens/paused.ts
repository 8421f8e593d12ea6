import { game } from "../../engine/game";
import { arrears } from "../../view/arrears";
import { paintBar } from "../../view/bar";
import { openChoices, type Choices } from "../../view/choices";
import { IS_PLAIN } from "../../view/layout";
import { meal } from "../../view/meal";
import { paintPanel, panel } from "../../view/panel";
import { finishAnswer } from "../answer";
import { enterPhase, Phase } from "../session";
import { showChoices } from "./panel";

export function showPause(ways: Choices): void {
  enterPhase(Phase.Paused);
  // A rushed tick may have left the bar to the next.
  if (meal.cell) paintBar();
  const lines = ["Paused", game.mode.name + ": " + game.score];
  if (IS_PLAIN) return showChoices(lines, ways);
  // Buttons in colour take as long as the rest of the panel.
  paintPanel(lines, true);
  arrears.paint = () => openChoices(ways, panel.x, panel.bottom);
  board.system.soon(finishAnswer);
}
