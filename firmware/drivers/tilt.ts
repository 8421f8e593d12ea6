// Bangle.js 2's accelerometer, as four more inputs.
import type { Listeners } from "../../src/app/board";
import { Input, wayOf } from "./touch";

/** In g: about twelve degrees. */
const TILT = 0.2;

/**
 * Steers by tilt from however the watch is held now, until the returned function is called. The
 * accelerometer reads x positive with the left edge low, and y positive with the top edge low.
 */
export function watchTilt(press: Listeners["press"]): () => void {
  let rest: { x: number; y: number } | undefined;
  let last = -1;
  const listener = (pull: { x: number; y: number }) => {
    rest = rest || pull;
    const x = rest.x - pull.x;
    const y = rest.y - pull.y;
    const way = x * x + y * y > TILT * TILT ? wayOf(x, y) : -1;
    if (way >= 0 && way !== last) {
      // The watch does not count a tilt as a sign of use.
      if (!Bangle.isLocked()) Bangle.setLCDPower(true);
      press(Input.TiltUp + way);
    }
    last = way;
  };
  Bangle.on("accel", listener);
  return () => void Bangle.removeListener("accel", listener);
}
