// A player's way through every mode in every look, with the board's own controls. Each step is metered.
import type { ProgramMap } from "../../firmware/compiler/output/program-map";
import { APP_NAME } from "../../firmware/formats/storage";
import type { Wait } from "../../firmware/targets/budgets";
import { modesOf } from "../../firmware/targets/contents";
import { stackDuring } from "../../sim/emulator/gauges";
import { buildOf } from "../support/built";
import type { EmulatedDevice } from "../support/emulator";
import { change, LOOKS, rowOf } from "../support/rows";
import { profiler, type Profile } from "./profile";

/** In the Duel menu. */
const HARD_ROW = 2;
const LONGEST_GAME = 100;
/** Bangle.js 2's one button moves down a row when it is held. */
const HOLD_MS = 450;
const FINGER_STEP = 14;

export interface Step {
  /** Undefined for a step that has no budget of time. */
  wait?: Wait;
  where: string;
  /** Until the answer shows. */
  work: number;
  /** That of a save or of the rest of the picture, which has a timer of its own and so comes after. */
  laterWork: number;
  /** Bytes of native stack at its deepest, as if each write compacted. */
  stack: number;
  profile?: () => Profile;
}

export function walkThrough(device: EmulatedDevice): Step[] {
  const { core } = device;
  const steps: Step[] = [];
  const profiled = profiler(core, JSON.parse(buildOf(device.target.id).map) as ProgramMap);

  function step(wait: Wait | undefined, where: string, action: () => void): Step {
    const found: Step = { wait, where, work: 0, laterWork: -core.laterWork, stack: 0 };
    found.stack = stackDuring(core)(
      () => (found.work = core.meter.workOf(() => (found.profile = profiled(action)))),
    );
    found.laterWork += core.laterWork;
    found.work -= found.laterWork;
    steps.push(found);
    return found;
  }

  function launch(where: string): void {
    const load = (file: string) => () => (device.command(`load("${file}")`), device.run(300));
    device.idle();
    const empty = core.meter.workOf(load("idle.js"));
    step("launch to the menu", where, load(APP_NAME)).work -= empty;
  }

  const hasDown = device.target.touch !== "full" || device.target.buttons.length > 1;
  const down = () => (hasDown ? device.menu("down") : device.press(1, HOLD_MS));

  function moveDown(rows: number, where: string): void {
    for (let row = 1; row <= rows; row++)
      step("a move in a menu", `${where}, to row ${row + 1}`, down);
  }

  /** Each place that the touch screen reports is a move of its own. */
  function drag(): void {
    const { width, height } = device.target.display;
    for (let y = height - 1; y > 0; y -= FINGER_STEP)
      step("a move in a menu", "a step of a finger", () => device.finger(width / 2, y, true));
    device.finger(width / 2, 0, false);
  }

  const select = () => device.menu("select");

  /** From the main menu, and back to it. */
  function play(mode: string, where: string): void {
    moveDown(rowOf(device, mode), "the main menu");
    if (["maze", "duel", "quest"].includes(mode)) step(undefined, `the menu of ${where}`, select);
    if (mode === "duel") moveDown(HARD_ROW, "the Duel menu");
    step("choosing a game", where, select);
    // While another game is under way, that led to a question.
    if (device.state().screen === "menu") {
      device.run(500);
      moveDown(1, "the question");
      step("choosing a game", `${where}, giving another up`, select);
    }
    step("the first turn", where, select);
    device.ticks(1);
    step("pausing", where, () => device.pauseButton());
    step(undefined, `leaving ${where}`, () => device.choose(1));
  }

  for (const [look, settings] of Object.entries(LOOKS)) {
    device.idle();
    device.eraseSaves();
    launch("with no save");
    if (device.target.touch === "full") {
      drag();
      device.launch();
    }
    step(undefined, "the settings", () => change(device, settings));
    launch(`with the setting ${look}`);
    for (const mode of modesOf(device.target)) play(mode, `${mode}, ${look}`);
    launch("with a game to continue");
    step(undefined, `continuing, ${look}`, () => (select(), device.run(2000)));
    device.start("classic");
    step(undefined, `a game to its end, ${look}`, () => {
      select();
      for (let tick = 0; tick < LONGEST_GAME; tick++) device.wake();
    });
  }
  return steps;
}
