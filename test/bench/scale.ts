// From the meter's units of work to milliseconds on a device.
import { DEFAULT_SPEED, periodOf } from "../../src/engine/speed";
import type { EmulatedDevice } from "../support/emulator";

export const PERIOD_MS = periodOf(DEFAULT_SPEED);

/** Espruino's README_JIT.md gives this for a turn of the loop below, on a 64 MHz nRF52. */
const DEVICE_TURN_MS = 0.28;
const TURNS = 1000;

/** Leaves the device idle. The counter must be a global: a local one is quicker. */
export function msPerWork(device: EmulatedDevice): number {
  device.idle();
  const loop = (turns: number) =>
    device.core.meter.workOf(() => device.command(`(function(){for (i=0;i<${turns};i=i+1);})()`));
  return (DEVICE_TURN_MS * TURNS) / (loop(2 * TURNS) - loop(TURNS));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
