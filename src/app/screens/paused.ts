// The pause keeps to the bar, so that the whole game stays in view.
import { paintField } from "../../view/bar";
import type { Choice } from "../../view/choices";
import { putOff } from "../../view/later";
import { Font } from "../../view/surface";
import { isThinking } from "../../view/thinking";
import { Exit, leave, Phase, resume, toMenu, type Screen } from "../screen";
import { isLinked } from "../session";
import { pressOnChoices, showArena, showChoices } from "./over-game";
import { thinkingChoices } from "./thinking";
import { withTime } from "./time";

/** A narrow bar has room only for the time. */
const BEFORE_TIME = display.width < 200 ? "" : "Paused ";

const paintHeading = (time?: string) =>
  paintField(0, time ? BEFORE_TIME + time : "Paused", Font.Small);

export function paused(): Screen {
  const all: Choice[] = isThinking() ? thinkingChoices() : [];
  all.push({ label: "Resume", pick: resume }, { label: "Menu", pick: toMenu });
  if (!isLinked()) all.push({ label: "Help", pick: () => leave(Exit.Help) });
  const screen: Screen = {
    phase: Phase.Paused,
    paint() {
      showArena();
      showChoices({ all, back: resume, inBar: true });
      putOff(() => paintHeading(board.time?.()));
    },
    press: pressOnChoices,
  };
  return withTime(screen, paintHeading);
}
