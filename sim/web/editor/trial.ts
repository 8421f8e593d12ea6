import { UserError } from "../../../firmware/formats/errors";
import { isPuzzle, MOVES, type Level } from "../../../firmware/formats/level/format";
import { PUZZLES } from "../../../firmware/formats/names";
import { DIRECTIONS } from "../../../firmware/formats/replay/format";
import { levelsFileOf, type Files } from "../../../firmware/formats/storage";
import { refuseUncarried } from "../../../firmware/targets/contents";
import { fits } from "../../../firmware/targets/level-fit";
import type { StartOptions, State } from "../../../src/adder";
import { LevelFile } from "../../../src/engine/packed-levels";
import { LiveTimeline } from "../../timeline/live";
import { say } from "../notice";
import { turnToDevices } from "../stage/view";
import type { Workshop } from "../workshop";

const SHOWN_MOVE_MS = 300;

export const modeFor = (level: Level): string => (isPuzzle(level) ? PUZZLES : "maze");

/** Of the last level in a mode's file. A game that is given its length sets no record. */
export const optionsFor = (level: Level, mode: string, files: Files): StartOptions => ({
  level: files[levelsFileOf(mode)][LevelFile.Count],
  length: level.length,
});

/** Puts a level on the stage, ready to play, or plays `moves` in it. The player's settings apply, but no save is changed. */
export function tryLevel(
  workshop: Workshop,
  level: Level,
  mode = modeFor(level),
  moves = "",
): void {
  const firmware = workshop.firmware(workshop.boardId.value, [level]);
  refuseUncarried(firmware.target, mode);
  if (!fits(level, firmware.target))
    throw new UserError(`it is too large for ${firmware.target.name}`);
  const options = optionsFor(level, mode, firmware.files);
  say("");
  workshop.stage.show(() => {
    const makeBoard = workshop.boardMaker(firmware, {
      onSave: (saves) => workshop.keepGame(firmware, saves),
    });
    const timeline = new LiveTimeline((clock) => [makeBoard({ clock })]);
    const start = () => timeline.act(([board]) => board.adder!.start(mode, options));
    let screen: State["screen"] | undefined;
    let made = 0;
    /** Play again is another trial, and not an ordinary game. */
    function watch(state: State | undefined): void {
      if (timeline.position < timeline.length) return;
      if (screen === "over" && state && /ready|menu/.test(state.screen)) start();
      screen = state?.screen;
      if (made >= moves.length || timeline.position < (made + 2) * SHOWN_MOVE_MS) return;
      const way = DIRECTIONS[MOVES.indexOf(moves[made++])];
      timeline.act(([board]) => board.adder?.turn(way));
    }
    start();
    return { timeline, title: `${moves ? "Solving" : "Trying"} "${level.name}"`, watch };
  });
  turnToDevices();
}
