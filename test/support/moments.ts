import type { VirtualDevice } from "./virtual-device";

/** The animation at the end of a round: one of its frames, and all of them. */
export const FRAME_MS = 150;
export const MOMENT_MS = 600;

/** Just after a tick: whether the round goes on. Once it has ended, the timer plays its moment. */
export function isInRound(device: VirtualDevice): boolean {
  return device.state().screen === "playing" && device.board.clock.untilNext() !== FRAME_MS;
}
