import { Key, type Board, type Listeners } from "../../src/app/board";
import { beep, buzz, keepLit, openBangle } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";
import { watchTilt } from "../drivers/tilt";
import { Input, watchTouch } from "../drivers/touch";

// Key maps follow Input: four strokes, the button, a tap, four edges, three columns, four quarters
// (left top, left bottom, right top, right bottom), four tilts.
const WAYS = Key.Up + Key.Right + Key.Down + Key.Left;
const THREE_UNUSED = Key.None + Key.None + Key.None;
const FOUR_UNUSED = THREE_UNUSED + Key.None;
const UP_TO_EDGES = FOUR_UNUSED + Key.Select + Key.None;
const UP_TO_QUARTERS = UP_TO_EDGES + FOUR_UNUSED + THREE_UNUSED;
const TURNS = Key.Anticlockwise + Key.Clockwise;

const input = {} as { press: Listeners["press"]; stopTilt: (() => void) | undefined };

export const board: Board = {
  screen: pixels,
  system,
  open(listeners) {
    input.press = listeners.press;
    openBangle(listeners);
    watchButtons([BTN1], () => input.press(Input.Button));
    watchTouch(input.press);
  },
  dark: () => g.theme.dark,
  menuKeys: Key.Up + Key.None + Key.Down + Key.None + Key.Select + Key.Select,
  controls: () => [
    { name: "Swipe", hint: "Swipe to steer|Button pauses", keys: WAYS + Key.Select },
    {
      name: "Turn",
      hint: "Tap a side to turn|Button pauses",
      keys: UP_TO_EDGES + FOUR_UNUSED + Key.Anticlockwise + Key.Straight + Key.Clockwise,
    },
    { name: "Tap zones", hint: "Tap near an edge|Button pauses", keys: UP_TO_EDGES + WAYS },
    {
      name: "Tilt",
      hint: "Tilt to steer|Button pauses",
      keys: UP_TO_QUARTERS + FOUR_UNUSED + WAYS,
      tilt: true,
    },
    {
      name: "Button",
      hint: "Press: turn right|Tap to pause",
      keys: Key.Straight + THREE_UNUSED + Key.Clockwise + Key.Select,
    },
  ],
  pair: () => ({
    hint: "A half each: tap|high to turn left,|low to turn right",
    keys: UP_TO_QUARTERS + TURNS,
    second: UP_TO_QUARTERS + Key.None + Key.None + TURNS,
  }),
  attend(controls, seconds) {
    keepLit(seconds);
    // From the ready screen into play the same listener goes on, so that level stays level.
    if (controls && controls.tilt) input.stopTilt = input.stopTilt || watchTilt(input.press);
    else if (input.stopTilt) {
      input.stopTilt();
      input.stopTilt = undefined;
    }
  },
  beep: carried.sound ? beep : undefined,
  buzz: carried.sound ? buzz : undefined,
  radio: carried.link ? bluetooth : undefined,
  exit: () => load(),
};
