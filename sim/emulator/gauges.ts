// From the meter's readings to estimates for a device. docs/performance.md has the method.
import { HEADER_BYTES } from "../../firmware/formats/storage";
import type { FirmwareCore } from "./core";
import type { Session } from "./session";

/** A write that has to compact Storage goes this much deeper. The emulator's Storage never fills. */
const COMPACTION_BYTES = 4700;

/**
 * Gives a gauge of the bytes of native stack that an action takes at its deepest, as if each new file had to compact.
 * The firmware compacts only to find room for a file, just before it writes that file's header.
 */
export function stackDuring(core: FirmwareCore): (action: () => void) => number {
  return (action) => {
    let atWrites = 0;
    core.onFlashWrite = (_, length) => {
      if (length === HEADER_BYTES)
        atWrites = Math.max(atWrites, core.meter.stack + COMPACTION_BYTES);
    };
    const deepest = core.meter.deepestIn(action);
    core.onFlashWrite = undefined;
    return Math.max(atWrites, deepest);
  };
}

/** Espruino's README_JIT.md gives this for a turn of the loop below, on a 64 MHz nRF52. */
const DEVICE_TURN_MS = 0.28;
const TURNS = 1000;

/** Leaves the device idle. The counter must be a global: a local one is quicker. */
export function msPerWork(device: Pick<Session, "idle" | "command" | "core">): number {
  device.idle();
  const loop = (turns: number) =>
    device.core.meter.workOf(() => device.command(`(function(){for (i=0;i<${turns};i=i+1);})()`));
  return (DEVICE_TURN_MS * TURNS) / (loop(2 * TURNS) - loop(TURNS));
}
