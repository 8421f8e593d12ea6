// Asking the emulator for its state costs as much as five ticks. So a long game is first played on
// a virtual board, to find out what to send and when.
import type { Replay } from "../../firmware/formats/replay/format";
import { ReplayPlayer } from "../../firmware/formats/replay/player";
import { filesFor } from "../../firmware/formats/replay/run";
import type { Files } from "../../firmware/formats/storage";
import type { State } from "../../src/adder";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import type { EmulatedDevice } from "./emulator";
import { adjust, type Steps } from "./rows";
import { isInRound } from "./moments";
import { openVirtual } from "./virtual";

/** How far the emulator runs ahead, so that no turn falls on the very instant of a tick. */
const LEAD_MS = 25;

interface Wait {
  wait: number;
  /** It ends in a tick, after which the round goes on. */
  inRound?: boolean;
}

/** A line of code, or a wait. */
type Step = { code: string } | Wait;

export interface Rehearsal {
  steps: Step[];
  /** The levels and the saves that the device must hold. */
  files: Files;
  end: State;
}

export function rehearse(board: string, replay: Replay, settings: Steps = {}): Rehearsal {
  const device = openVirtual(board, { files: filesFor(replay) });
  adjust(device, settings);
  const files = {
    [LEVELS_NAME]: device.read(LEVELS_NAME)!,
    ...filesFor(replay),
    ...device.board.saves,
  };
  const { clock } = device.board;
  const steps: Step[] = [];
  const player = new ReplayPlayer(replay, {
    state: () => device.state(),
    start(mode, options) {
      steps.push({ code: `adder.start("${mode}",${JSON.stringify(options)})` });
      device.start(mode, options);
    },
    turn(direction, snake = 0) {
      steps.push({ code: `adder.turn("${direction}",${snake})` });
      if (device.state().screen === "ready") steps.push({ wait: LEAD_MS });
      device.turn(direction, snake);
    },
    wake() {
      const [from, { tick }] = [clock.now, device.state()];
      device.wake();
      const state = device.state();
      const inRound = state.tick > tick && isInRound(device);
      steps.push({ wait: clock.now - from, inRound });
    },
  });
  while (player.step());
  return { steps, files, end: device.state() };
}

/** Leaves the device idle, holding the rehearsal's files. */
export function prepare(device: EmulatedDevice, { files }: Rehearsal): void {
  device.idle();
  device.eraseSaves();
  for (const [name, bytes] of Object.entries(files)) device.write(name, bytes);
}

/** Throws unless it ends as rehearsed. `pass` lets the time of each wait go by. */
export function perform(
  device: EmulatedDevice,
  { steps, end }: Rehearsal,
  pass = ({ wait }: Wait) => device.run(wait),
): void {
  for (const step of steps)
    if ("code" in step) device.command(step.code);
    else pass(step);
  const [found, expected] = [device.state(), end].map((state) =>
    JSON.stringify({ ...state, best: 0, record: 0 }),
  );
  if (found !== expected) throw new Error(`The emulator ended at ${found}, not at ${expected}`);
}
