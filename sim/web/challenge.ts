// Lets the player try a replay's game for themselves: its mode, arena, speed and seed.
import { optionsOf } from "../../firmware/formats/replay/player";
import { filesFor } from "../../firmware/formats/replay/run";
import { featuresOf } from "../../firmware/targets/contents";
import { LiveTimeline } from "../timeline/live";
import type { ReplayTimeline } from "../timeline/replayed";
import { localSeconds } from "./local-time";
import { turnToDevices } from "./stage/view";
import type { Workshop } from "./workshop";

const SECONDS_A_DAY = 86_400;

/** Today's daily game counts as the player's own. Any other changes no save. */
export function playSameGame(workshop: Workshop, { replay, firmware }: ReplayTimeline): void {
  const isToday =
    replay.day === Math.floor(localSeconds() / SECONDS_A_DAY) &&
    featuresOf(firmware.target).includes("daily");
  workshop.stage.show(() => {
    const files = { ...firmware.files, ...filesFor(replay) };
    const makeBoard = workshop.boardMaker({ ...firmware, files }, { keepsSaves: isToday });
    const timeline = new LiveTimeline((clock) => [makeBoard({ clock })]);
    const start = () => {
      timeline.act(([{ adder }]) =>
        isToday ? adder!.start("daily") : adder!.start(replay.mode, optionsOf(replay)),
      );
      turnToDevices();
    };
    start();
    const score = replay.result ? `, to beat ${replay.result.score}` : "";
    return {
      timeline,
      title: `${isToday ? "Today's game" : "The same game"}${score}`,
      action: { label: "Start again", run: start },
      close: () => timeline.act(([board]) => board.reset()),
    };
  });
}
