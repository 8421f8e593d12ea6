// The controls that have just been chosen, to be tried. It says what each input would do.
import { paintFoot, paintSheet } from "../../view/sheet";
import { Phase, show } from "../screen";
import { session } from "../session";
import { wayBack } from "./page";
import { isPauseInput } from "./playing";

/** By Steer. */
const DEEDS = ["Up", "Right", "Down", "Left", "Straight on", "Turn right", "", "Turn left"];

export function tryControls(): void {
  const back = wayBack();
  show({
    phase: Phase.Menu,
    paint: () => paintSheet("Try them", session.controls.hint, "Pause to go back", 0, 0),
    steer: (_, way) => paintFoot(DEEDS[way] + "!"),
    press: (input) => isPauseInput(input) && back(),
  });
}
