// Bangle.js 2's accelerometer, as four more inputs.
import type { Listeners } from "../../src/app/board";
import { Input, wayOf } from "./touch";

/** In g: about twelve degrees. */
const TILT = 0.2;
const LEVEL = -1;

/** How the watch was held at first, and which way it leans now. */
const tilt = { rest: undefined as BanglePoint | undefined, way: LEVEL };

/**
 * Steers by tilt from however the watch is held now, until the returned function is called. The
 * accelerometer reads x positive with the left edge low, and y positive with the top edge low.
 */
export function watchTilt(press: Listeners["press"]): () => void {
  tilt.rest = undefined;
  tilt.way = LEVEL;
  const listener = (pull: { x: number; y: number }) => {
    const rest = (tilt.rest ||= pull);
    const x = rest.x - pull.x;
    const y = rest.y - pull.y;
    const way = x * x + y * y > TILT * TILT ? wayOf(x, y) : LEVEL;
    if (way !== LEVEL && way !== tilt.way) {
      // The watch does not count a tilt as a sign of use.
      if (!Bangle.isLocked()) Bangle.setLCDPower(true);
      press(Input.TiltUp + way);
    }
    tilt.way = way;
  };
  Bangle.on("accel", listener);
  return () => void Bangle.removeListener("accel", listener);
}
