// Bangle.js 2's touch screen, as numbered inputs.
import type { Listeners } from "../../src/app/board";
import { Way } from "../../src/engine/tile";

/** Where each kind of input starts in a key map. */
export const enum Input {
  /** Four, by Way. */
  Stroke = 0,
  Button = 4,
  Tap,
  /** A finger coming down counts three times: by the nearest edge (Way), by column, and by quarter. */
  Edge,
  Column = 10,
  Quarter = 13,
  Tilt = 17,
}

const STROKE_PIXELS = 16;

export function wayOf(x: number, y: number): Way {
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? Way.Right : Way.Left) : y > 0 ? Way.Down : Way.Up;
}

export function watchTouch(press: Listeners["press"]): void {
  const middle = display.width / 2;
  let down: BangleDrag | undefined;
  /** True once this stroke has given its one turn. */
  let spent = false;
  Bangle.on("drag", (drag) => {
    if (!drag.b) down = undefined;
    else if (!down) {
      down = drag;
      spent = false;
      press(Input.Edge + wayOf(drag.x - middle, drag.y - middle));
      press(Input.Column + +(drag.x > middle * 0.8) + +(drag.x > middle * 1.2));
      press(Input.Quarter + +(drag.x >= middle) * 2 + +(drag.y >= middle));
    } else if (!spent && Math.abs(drag.x - down.x) + Math.abs(drag.y - down.y) >= STROKE_PIXELS) {
      spent = true;
      press(Input.Stroke + wayOf(drag.x - down.x, drag.y - down.y));
    }
  });
  // A flick can be too quick for two drag events. The touch chip still reports it.
  Bangle.on("swipe", (across, along) => {
    if (!spent) press(Input.Stroke + wayOf(across, along));
    spent = !!down;
  });
  Bangle.on("touch", (_zone, at) => spent || press(Input.Tap, at.y));
}
