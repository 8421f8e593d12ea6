// The modes that this build offers. A mode keeps its index in MODES whichever others are left out.
import { MODES } from "../engine/modes";

export function offeredCount(): number {
  return carried.modes ? carried.modes.length : MODES.length;
}

/** The index in MODES of the nth mode on offer. */
export function offered(nth: number): number {
  return carried.modes ? carried.modes[nth] : nth;
}
