import type { Board, Controls, Listeners } from "../../src/app/board";
import { Key, keyMap, type KeyMap } from "../../src/app/keys";
import { beep, buzz, keepLit, openBangle, quiet, time } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { hearAgain, isDeaf, watchOverlay } from "../drivers/cover";
import { pixels } from "../drivers/pixels";
import { takeEdge, timePresses, watchEdges } from "../drivers/presses";
import { system } from "../drivers/system";
import { watchTilt } from "../drivers/tilt";
import { Input, useTouch, watchTouch } from "../drivers/touch";

/** How long the button is held: to move on in a menu, to pause, and to leave a game that waits. */
const enum HoldMs {
  Menu = 400,
  Playing = 550,
  Waiting = 900,
}

/** Adds what a press of the button means, for each of its lengths from Press.Down on. */
function withPresses(presses: Key[], meanings: Record<number, Key>): KeyMap {
  for (let length = 0; length < presses.length; length++)
    meanings[Input.Button + length] = presses[length];
  return keyMap(meanings);
}

/** For a game that the button does not steer. */
function withButton(meanings: Record<number, Key>): KeyMap {
  return withPresses([Key.Select, Key.Select, Key.Select, Key.Select, Key.Back], meanings);
}

const MENU_KEYS = withPresses([Key.None, Key.Select, Key.Select, Key.None, Key.Down], {
  [Input.StrokeUp]: Key.Forward,
  [Input.StrokeDown]: Key.Backward,
  [Input.StrokeRight]: Key.Back,
  [Input.StrokeLeft]: Key.Forward,
  [Input.Tap]: Key.Select,
});

const BACK = "Hold button: back";
const PAUSE = "Button pauses";

const CONTROLS: Board["controls"] = [
  {
    name: "Swipe",
    hint: ["Swipe to steer", BACK, PAUSE],
    keys: withButton({
      [Input.StrokeUp]: Key.Up,
      [Input.StrokeRight]: Key.Right,
      [Input.StrokeDown]: Key.Down,
      [Input.StrokeLeft]: Key.Left,
    }),
  },
  {
    name: "Turn",
    hint: ["Tap a side to turn", BACK, PAUSE],
    keys: withButton({
      [Input.ColumnLeft]: Key.Anticlockwise,
      [Input.ColumnMiddle]: Key.Straight,
      [Input.ColumnRight]: Key.Clockwise,
    }),
    taps: true,
  },
  {
    name: "Tap zones",
    hint: ["Tap near an edge", BACK, PAUSE],
    keys: withButton({
      [Input.EdgeTop]: Key.Up,
      [Input.EdgeRight]: Key.Right,
      [Input.EdgeBottom]: Key.Down,
      [Input.EdgeLeft]: Key.Left,
    }),
    taps: true,
  },
  {
    name: "Tilt",
    hint: ["Tilt to steer", BACK, PAUSE],
    keys: withButton({
      [Input.TiltUp]: Key.Up,
      [Input.TiltRight]: Key.Right,
      [Input.TiltDown]: Key.Down,
      [Input.TiltLeft]: Key.Left,
    }),
    tilt: true,
  },
  {
    name: "Button",
    hint: ["Press: turn right", "Longer: turn left", "Hold: pause, back"],
    keys: withPresses([Key.None, Key.Clockwise, Key.Anticlockwise, Key.Straight, Key.Back], {
      [Input.StrokeUp]: Key.Straight,
      [Input.Tap]: Key.Select,
    }),
    timed: true,
  },
];

const PAIR: Controls = {
  hint: ["A half each. Tap high", "for left, low for right", BACK],
  keys: withButton({
    [Input.QuarterLeftHigh]: Key.Anticlockwise,
    [Input.QuarterLeftLow]: Key.Clockwise,
  }),
  second: keyMap({
    [Input.QuarterRightHigh]: Key.Anticlockwise,
    [Input.QuarterRightLow]: Key.Clockwise,
  }),
  taps: true,
};

const input = {
  /** Takes a touch or a tilt. */
  sense: undefined as Listeners["press"] | undefined,
  stopTilt: undefined as (() => void) | undefined,
};

export const board: Board = {
  screen: pixels,
  show: () => g.flip(),
  system,
  open(listeners) {
    const { press, pull } = listeners;
    input.sense = (sensed, at) => isDeaf() || press(sensed, at);
    openBangle(listeners);
    watchOverlay(listeners);
    const listener = (event: WatchEvent) => {
      if (event.state) hearAgain();
      takeEdge(event, (length) => press(Input.Button + length));
    };
    watchEdges(BTN1, listener);
    watchTouch(input.sense, (distance) => !isDeaf() && pull(distance));
  },
  dark: () => g.theme.dark,
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  attend(controls, seconds) {
    keepLit(seconds);
    useTouch(controls);
    if (!controls) timePresses(HoldMs.Menu);
    else timePresses(seconds ? HoldMs.Waiting : controls.timed ? HoldMs.Playing : 0);
    // From the ready screen into play the same listener goes on, so that level stays level.
    if (controls && controls.tilt) input.stopTilt ||= watchTilt(input.sense!);
    else if (input.stopTilt) {
      input.stopTilt();
      input.stopTilt = undefined;
    }
  },
  time,
  quiet: carried.sound ? quiet : undefined,
  beep: carried.sound ? beep : undefined,
  buzz: carried.sound ? buzz : undefined,
  radio: carried.link ? bluetooth : undefined,
  exit: () => load(),
};
