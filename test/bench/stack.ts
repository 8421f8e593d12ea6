import type { FirmwareCore } from "../support/firmware-core";

/** A write that has to compact Storage goes this much deeper. The emulator's Storage never fills. */
const COMPACTION_BYTES = 4700;

/** Gives a gauge of the bytes of native stack that an action takes at its deepest, as if each write compacted. */
export function stackDuring(core: FirmwareCore): (action: () => void) => number {
  return (action) => {
    let atWrites = 0;
    core.onFlashWrite = () => (atWrites = Math.max(atWrites, core.meter.stack + COMPACTION_BYTES));
    const deepest = core.meter.deepestIn(action);
    core.onFlashWrite = undefined;
    return Math.max(atWrites, deepest);
  };
}
