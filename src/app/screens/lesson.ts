// How a mode is played.
import { game } from "../../engine/game";
import { paintSheet } from "../../view/sheet";
import { chosenLook } from "../features/questions";
import { Key } from "../keys";
import { leave, Phase, type Exit, type Screen } from "../screen";
import { isDark } from "../settings/theme";

function paint(): void {
  const { mode } = game.setup;
  const pair = catalogue[mode].lesson;
  board.screen.useLook?.(chosenLook(), isDark());
  const count = pair ? 2 : +!!carried.firstIcon;
  paintSheet(game.mode.name, game.mode.lesson, "Press to go on", pair ? pair - 1 : mode, count);
}

/** Any press leaves it. */
export function lesson(exit: Exit): Screen {
  function press(input: number): void {
    if ((board.menuKeys[input] || Key.None) !== Key.None) leave(exit);
  }
  return { phase: Phase.Menu, paint, press };
}
