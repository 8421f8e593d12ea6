// The touch screen of Bangle.js 2 and 3, as numbered inputs.
//
// A contact is seen in two ways: as drags, which are quick, and as the one gesture that the touch chip
// makes of it, which may come before the finger lifts, with that or after it. While JavaScript is busy,
// the firmware keeps only the latest of each. So a whole contact may arrive as just its gesture, and
// then a drag that says that a finger has lifted.
import type { Controls, Listeners } from "../../src/app/board";

/** Each kind that has a direction runs clockwise from up. A finger that comes down is an Edge, a Column and a Quarter. */
export const enum Input {
  StrokeUp,
  StrokeRight,
  StrokeDown,
  StrokeLeft,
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
  /** The first of a button's: see presses.ts. */
  Button,
}

const STROKE_PIXELS = 16;
/** The `type` of a touch whose finger is still down. */
const LONG_PRESS = 2;
/** A drag that comes this soon after a gesture was waiting behind it. In seconds. */
const AT_ONCE = 0.02;

/** The latest contact. */
const contact = {
  /** While the finger is down: where it landed, or gave its last stroke. */
  start: undefined as BanglePoint | undefined,
  /** It has given a stroke or a tap, and which. */
  spent: false,
  given: Input.Tap,
  /** The height as far as which a list has followed it, and whether one has. */
  pulledTo: 0,
  pulling: false,
  /** Its gesture has not come yet. */
  awaited: false,
};

/** The latest gesture. */
const gesture = {
  input: Input.Tap,
  /** It was taken for the late gesture of a contact that is spent. The next drag may prove that wrong. */
  doubted: false,
  /** When it had been dealt with. */
  time: 0,
};

/** A swipe falls inside some tick, so the game is told only what it has a use for. */
const wanted = { pulls: true, landings: false };

/** With no `controls`, the touches are for a menu. */
export function useTouch(controls: Controls | undefined): void {
  wanted.pulls = !controls;
  wanted.landings = !!controls?.taps;
}

/** The nearest of the four directions, in clockwise quarters from up. */
export function wayOf(x: number, y: number): number {
  if (x * x > y * y) return x > 0 ? Input.StrokeRight : Input.StrokeLeft;
  return y > 0 ? Input.StrokeDown : Input.StrokeUp;
}

const isUpright = (input: Input) => input === Input.StrokeUp || input === Input.StrokeDown;

export function watchTouch(press: Listeners["press"], pull: Listeners["pull"]): void {
  function land(at: BanglePoint): void {
    contact.spent = contact.pulling = false;
    contact.awaited = true;
    contact.pulledTo = at.y;
    if (wanted.landings) tellLanding(at);
  }

  function tellLanding({ x, y }: BanglePoint): void {
    const middle = display.width / 2;
    press(Input.EdgeTop + wayOf(x - middle, y - middle));
    press(Input.ColumnLeft + +(x > middle * 0.8) + +(x > middle * 1.2));
    press(Input.QuarterLeftHigh + +(x >= middle) * 2 + +(y >= middle));
  }

  /** In even steps, so that a dithered colour keeps its pattern. */
  function pullTo(y: number): void {
    const distance = (((y - contact.pulledTo) / 2) | 0) * 2;
    contact.pulledTo += distance;
    if (distance && pull(distance)) contact.pulling = true;
  }

  /** A finger that turns a corner gives a stroke for each way that it goes. */
  function follow(from: BanglePoint, to: BangleDrag): void {
    if (!to.b) contact.start = undefined;
    if (wanted.pulls) pullTo(to.y);
    const across = to.x - from.x;
    const down = to.y - from.y;
    if (across * across + down * down < STROKE_PIXELS * STROKE_PIXELS) return;
    const stroke = Input.StrokeUp + wayOf(across, down);
    if (to.b) contact.start = to;
    if (!contact.spent || stroke !== contact.given) takeStroke(stroke);
  }

  function takeStroke(stroke: Input): void {
    // Once it has pulled a list some way, a slip to the side is no stroke.
    const counts = !contact.pulling || (!contact.spent && !isUpright(stroke));
    contact.spent = true;
    contact.given = stroke;
    if (counts) press(stroke);
  }

  function takeGesture(input: Input, at?: BanglePoint): void {
    const isGiven = contact.awaited && contact.spent;
    gesture.input = input;
    gesture.doubted = isGiven && !contact.start;
    contact.awaited = false;
    contact.spent = true;
    if (!isGiven) press((contact.given = input), at);
    gesture.time = getTime();
  }

  /** A finger has lifted that was not seen to be down. */
  function takeLift(at: BanglePoint): void {
    const hadGesture = getTime() - gesture.time < AT_ONCE;
    if (hadGesture && gesture.input === Input.Tap && !gesture.doubted) return;
    land(at);
    contact.awaited = !hadGesture;
    if (hadGesture && gesture.doubted)
      press(gesture.input, gesture.input === Input.Tap ? at : undefined);
  }

  function arrive(drag: BangleDrag): void {
    if (!drag.b) return takeLift(drag);
    contact.start = drag;
    land(drag);
  }

  Bangle.on("drag", (drag) => {
    const { start } = contact;
    if (!start) return arrive(drag);
    follow(start, drag);
  });
  Bangle.on("swipe", (across, along) => takeGesture(Input.StrokeUp + wayOf(across, along)));
  Bangle.on("touch", (_zone, at) => {
    if (!contact.start && !contact.awaited) land(at);
    takeGesture(Input.Tap, at);
    // A tap is over, even if the next finger is down before the lift could be told.
    if (at.type !== LONG_PRESS) contact.start = undefined;
  });
  // A locked watch tells of no lift.
  Bangle.on("lock", forgetFinger);
}

export function forgetFinger(): void {
  contact.start = undefined;
  contact.awaited = false;
}
