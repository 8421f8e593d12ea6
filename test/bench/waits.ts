// Meters each step of a walk through the game.
import type { ProgramMap } from "../../firmware/compiler/output/program-map";
import { APP_NAME } from "../../firmware/formats/storage";
import { stackDuring } from "../../sim/emulator/gauges";
import { buildOf } from "../support/built";
import type { EmulatedDevice } from "../support/emulator";
import { walkThrough, type Kind } from "../support/walk";
import { profiler, type Profile } from "./profile";

export interface Step {
  kind: Kind;
  where: string;
  /** Until the answer shows. */
  work: number;
  /** That of a save or of the rest of the picture, which has a timer of its own and so comes after. */
  laterWork: number;
  /** Bytes of native stack at its deepest, as if each write compacted. */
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
