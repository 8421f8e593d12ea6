import { UserError } from "../../../firmware/formats/errors";
import type { Level } from "../../../firmware/formats/level/format";
import { refuseUncarried } from "../../../firmware/targets/contents";
import { fits } from "../../../firmware/targets/level-fit";
import type { State } from "../../../src/adder";
import { LevelFile, LEVELS_NAME } from "../../../src/engine/packed-levels";
import { LiveTimeline } from "../../timeline/live";
import { say } from "../notice";
import { turnToDevices } from "../stage/view";
import type { Workshop } from "../workshop";

/** Puts a level on the stage, ready to play. The player's settings apply, but no save is changed. */
export function tryLevel(workshop: Workshop, level: Level, mode: "maze" | "duel"): void {
  const firmware = workshop.firmware(workshop.boardId.value, [level]);
  refuseUncarried(firmware.target, mode);
  if (!fits(level, firmware.target))
    throw new UserError(`it is too large for ${firmware.target.name}`);
  // A game that is given its length sets no record.
  const options = { level: firmware.files[LEVELS_NAME][LevelFile.Count], length: level.length };
  say("");
  workshop.stage.show(() => {
    const makeBoard = workshop.boardMaker(firmware);
    const timeline = new LiveTimeline((clock) => [makeBoard({ clock })]);
    const start = () => timeline.act(([board]) => board.adder!.start(mode, options));
    let screen: State["screen"] | undefined;
    /** Play again is another trial, and not an ordinary game. */
    function watch(state: State | undefined): void {
      if (screen === "over" && state?.screen === "ready" && timeline.position === timeline.length)
        start();
      screen = state?.screen;
    }
    start();
    return { timeline, title: `Trying "${level.name}"`, watch };
  });
  turnToDevices();
}
