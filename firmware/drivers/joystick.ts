// An analogue joystick, as four buttons.
import { pinNamed } from "./pins";
import { rest } from "./rest";

/** In the order of Role. A way's opposite differs in its lowest bit. */
const enum Way {
  None = -1,
  Left,
  Right,
  Up,
  Down,
}

/** A reading runs from 0 to 1. The stick must go this far from its centre, and come back to within that. */
const PUSHED = 0.25;
const RELEASED = 0.15;
/** On a slant, it keeps its way until the other axis is further out by this much. */
const LOYALTY = 0.08;
/** The milliseconds between two readings: while a snake moves, while the game waits, and while the board rests. */
const PLAYING_MS = 25;
const WAITING_MS = 50;
const RESTING_MS = 200;
const HOLD_MS = 500;

const axes = wiring.joystick!;

/** A stick that is held over at power-on says nothing of where its centre is. */
function centreOf(pin: Pin): number {
  const reading = analogRead(pin);
  return Math.abs(reading - 0.5) < PUSHED ? reading : 0.5;
}

function wayOf(across: number, down: number, before: Way): Way {
  const wide = Math.abs(across);
  const tall = Math.abs(down);
  if (Math.max(wide, tall) < (before === Way.None ? PUSHED : RELEASED)) return Way.None;
  const lead = before === Way.None ? 0 : before < Way.Up ? LOYALTY : -LOYALTY;
  if (wide + lead > tall) return across > 0 ? Way.Right : Way.Left;
  return down > 0 ? Way.Down : Way.Up;
}

/** `pulledBack` is called when the stick is held against the way that it was last pushed. */
export function watchJoystick(press: (way: number) => void, pulledBack: () => void): void {
  const x = pinNamed(axes.x);
  const y = pinNamed(axes.y);
  const stick = { x: centreOf(x), y: centreOf(y), way: Way.None, last: Way.None, holdMs: 0 };
  const read = () => {
    const period = rest.isBusy ? PLAYING_MS : rest.isResting ? RESTING_MS : WAITING_MS;
    setTimeout(read, period);
    const across = (analogRead(x) - stick.x) * axes.xSign;
    const way = wayOf(across, (analogRead(y) - stick.y) * axes.ySign, stick.way);
    if (way !== stick.way) {
      stick.way = way;
      stick.holdMs = way === ((stick.last ^ 1) as Way) ? HOLD_MS : 0;
      if (way === Way.None) return;
      stick.last = way;
      press(way);
    } else if (stick.holdMs > 0 && (stick.holdMs -= period) <= 0) pulledBack();
  };
  setTimeout(read, WAITING_MS);
}
