// Bangle.js 2's touch screen, as numbered inputs.
import type { Listeners } from "../../src/app/board";

/** Each kind that has a direction runs clockwise from up. A finger that comes down is an Edge, a Column and a Quarter. */
export const enum Input {
  StrokeUp,
  StrokeRight,
  StrokeDown,
  StrokeLeft,
  Button,
  Tap,
  EdgeTop,
  EdgeRight,
  EdgeBottom,
  EdgeLeft,
  ColumnLeft,
  ColumnMiddle,
  ColumnRight,
  QuarterLeftHigh,
  QuarterLeftLow,
  QuarterRightHigh,
  QuarterRightLow,
  TiltUp,
  TiltRight,
  TiltDown,
  TiltLeft,
}

const STROKE_PIXELS = 16;

/** The nearest of the four directions, in clockwise quarters from up. */
export function wayOf(x: number, y: number): number {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? Input.StrokeRight : Input.StrokeLeft;
  return y > 0 ? Input.StrokeDown : Input.StrokeUp;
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
      press(Input.EdgeTop + wayOf(drag.x - middle, drag.y - middle));
      press(Input.ColumnLeft + +(drag.x > middle * 0.8) + +(drag.x > middle * 1.2));
      press(Input.QuarterLeftHigh + +(drag.x >= middle) * 2 + +(drag.y >= middle));
    } else if (!spent && Math.abs(drag.x - down.x) + Math.abs(drag.y - down.y) >= STROKE_PIXELS) {
      spent = true;
      press(Input.StrokeUp + wayOf(drag.x - down.x, drag.y - down.y));
    }
  });
  // A flick can be too quick for two drag events. The touch chip still reports it.
  Bangle.on("swipe", (across, along) => {
    if (!spent) press(Input.StrokeUp + wayOf(across, along));
    spent = !!down;
  });
  Bangle.on("touch", (_zone, at) => spent || press(Input.Tap, at.y));
}
