// How long a player waits for each change of screen, in real microseconds.
import type { EmulatedDevice } from "../support/emulator";
import type { Rehearsal } from "../support/rehearsal";
import { timed } from "./timing";

/** From launch to the menu, and a move down it. */
export function timeMenu(device: EmulatedDevice): [launch: number, move: number] {
  device.idle();
  device.eraseSaves();
  return [timed(() => device.launchInPlace()), timed(() => device.menu("down"))];
}

/** From selecting in the menu to the ready screen, and from the first turn to the bare arena. */
export function timeStart(
  device: EmulatedDevice,
  { steps }: Rehearsal,
): [firstFrame: number, firstTurn: number] {
  const [start, turn] = steps.flatMap((step) => ("code" in step ? step.code : []));
  // A game that is left on its ready screen is the menu's first entry at the next launch.
  device.command(start);
  device.launch();
  return [timed(() => device.menu("select")), timed(() => device.command(turn))];
}
