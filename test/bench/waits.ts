// Meters each step of a walk through the game.
import type { ProgramMap } from "../../firmware/compiler/output/program-map";
import { APP_NAME } from "../../firmware/formats/storage";
import { waitBudget, type Wait } from "../../firmware/targets/budgets";
import { stackDuring } from "../../sim/emulator/gauges";
import { buildOf } from "../support/built";
import type { EmulatedDevice } from "../support/emulator";
import { walkThrough, type Kind } from "../support/walk";
import { profiler, type Profile } from "./profile";
import { worstOf, type Figure, type Report } from "./report";

export interface Step {
  kind: Kind;
  where: string;
  /** Until the answer shows. */
  work: number;
  /** That of a save or of the rest of the picture, which has a timer of its own and so comes after. */
  laterWork: number;
  /** Bytes of native stack at its deepest, as if each new file had to compact. */
  stack: number;
  profile?: () => Profile;
}

export function meterWalk(device: EmulatedDevice): Step[] {
  const { core } = device;
  const steps: Step[] = [];
  const profiled = profiler(core, JSON.parse(buildOf(device.target.id).map) as ProgramMap);

  function step(kind: Kind, where: string, action: () => void): Step {
    const found: Step = { kind, where, work: 0, laterWork: -core.laterWork, stack: 0 };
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
    step("launch", where, load(APP_NAME)).work -= empty;
  }

  walkThrough(device, { step, launch, forget: () => (device.idle(), device.eraseSaves()) });
  return steps;
}

const PROFILED = 6;

const shown = ({ work }: Step) => work;
const inAll = ({ work, laterWork }: Step) => work + laterWork;

/** Each with the steps that it is the worst of, how much of a step counts, and its budget if it has one. */
const WAITS: [what: string, Kind, (step: Step) => number, Wait?][] = [
  ["launch, until the menu answers", "launch", inAll, "launch"],
  ["a move in a menu, until it shows", "menu", shown, "menu"],
  ["a move in a menu, with all that follows", "menu", inAll, "menuInAll"],
  ["choosing or continuing a game, until it shows", "choose", shown, "choose"],
  ["pausing, until the panel shows", "pause", shown, "pause"],
  ["pausing, with the save", "pause", inAll],
  ["an undo, until it shows", "undo", shown, "puzzle"],
  ["a round's first turn, until the head shows it", "turn", shown, "turn"],
  ["a round's first turn, with all that follows", "turn", inAll],
];

/** Makes a figure of milliseconds, with that board's budget for a wait. */
export const timeOn =
  (board: string) =>
  (what: string, value: number, wait?: Wait, note?: string): Figure => ({
    what,
    value: Math.round(value),
    unit: "ms",
    budget: wait && waitBudget(wait, board),
    note,
  });

/** The worst of each kind of step, and where its time goes. */
export function reportWaits(
  steps: Step[],
  board: string,
  scale: number,
): Pick<Report, "figures" | "profile"> {
  const waits = WAITS.map(([what, kind, counted, wait]) => {
    const worst = worstOf(
      steps.filter((step) => step.kind === kind),
      counted,
    );
    const dearest = [...worst.profile!()]
      .sort(([, one], [, other]) => other - one)
      .slice(0, PROFILED)
      .map(([name, work]) => `${name} ${Math.round(work * scale)}`);
    return {
      figure: timeOn(board)(what, counted(worst) * scale, wait, worst.where),
      row: { what, "its dearest functions, with what follows, ms": dearest.join(", ") },
    };
  });
  return { figures: waits.map(({ figure }) => figure), profile: waits.map(({ row }) => row) };
}
