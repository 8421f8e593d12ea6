import { game } from "../../engine/game";
import type { Choices } from "../../view/choices";
import { putOff } from "../../view/later";
import { IS_PLAIN } from "../../view/layout";
import { Phase, resume, toMenu, type Screen } from "../screen";
import { paintOverGame, pressOnChoices, showChoices } from "./over-game";

const CHOICES: Choices = {
  first: { label: "Resume", pick: resume },
  second: { label: "Menu", pick: toMenu },
  back: resume,
};

const paintButtons = () => showChoices(CHOICES);

export const paused: Screen = {
  phase: Phase.Paused,
  paint(before) {
    paintOverGame(before, ["Paused", game.mode.name + ": " + game.score], true);
    // Buttons in colour take as long as the rest of the panel.
    if (IS_PLAIN) paintButtons();
    else putOff(paintButtons);
  },
  press: pressOnChoices,
};
