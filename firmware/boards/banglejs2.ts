import type { Board, Controls, Listeners } from "../../src/app/board";
import { Key, keyMap } from "../../src/app/keys";
import { beep, buzz, keepLit, openBangle, quiet } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { hearAgain, isDeaf, watchCover } from "../drivers/cover";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";
import { watchTilt } from "../drivers/tilt";
import { forgetFinger, Input, watchTouch } from "../drivers/touch";

const MENU_KEYS = keyMap({
  [Input.StrokeUp]: Key.Up,
  [Input.StrokeDown]: Key.Down,
  [Input.Button]: Key.Select,
  [Input.Tap]: Key.Select,
});

const CONTROLS: Board["controls"] = [
  {
    name: "Swipe",
    hint: ["Swipe to steer", "Button pauses"],
    keys: keyMap({
      [Input.StrokeUp]: Key.Up,
      [Input.StrokeRight]: Key.Right,
      [Input.StrokeDown]: Key.Down,
      [Input.StrokeLeft]: Key.Left,
      [Input.Button]: Key.Select,
    }),
  },
  {
    name: "Turn",
    hint: ["Tap a side to turn", "Button pauses"],
    keys: keyMap({
      [Input.ColumnLeft]: Key.Anticlockwise,
      [Input.ColumnMiddle]: Key.Straight,
      [Input.ColumnRight]: Key.Clockwise,
      [Input.Button]: Key.Select,
    }),
  },
  {
    name: "Tap zones",
    hint: ["Tap near an edge", "Button pauses"],
    keys: keyMap({
      [Input.EdgeTop]: Key.Up,
      [Input.EdgeRight]: Key.Right,
      [Input.EdgeBottom]: Key.Down,
      [Input.EdgeLeft]: Key.Left,
      [Input.Button]: Key.Select,
    }),
  },
  {
    name: "Tilt",
    hint: ["Tilt to steer", "Button pauses"],
    keys: keyMap({
      [Input.TiltUp]: Key.Up,
      [Input.TiltRight]: Key.Right,
      [Input.TiltDown]: Key.Down,
      [Input.TiltLeft]: Key.Left,
      [Input.Button]: Key.Select,
    }),
    tilt: true,
  },
  {
    name: "Button",
    hint: ["Press: turn right", "Tap to pause"],
    keys: keyMap({
      [Input.StrokeUp]: Key.Straight,
      [Input.Button]: Key.Clockwise,
      [Input.Tap]: Key.Select,
    }),
  },
];

const PAIR: Controls = {
  hint: ["A half each: tap", "high to turn left,", "low to turn right"],
  keys: keyMap({
    [Input.QuarterLeftHigh]: Key.Anticlockwise,
    [Input.QuarterLeftLow]: Key.Clockwise,
    [Input.Button]: Key.Select,
  }),
  second: keyMap({
    [Input.QuarterRightHigh]: Key.Anticlockwise,
    [Input.QuarterRightLow]: Key.Clockwise,
  }),
};

const input = {
  /** Takes a touch or a tilt. */
  sense: undefined as Listeners["press"] | undefined,
  stopTilt: undefined as (() => void) | undefined,
};

export const board: Board = {
  screen: pixels,
  system,
  open(listeners) {
    const { press } = listeners;
    input.sense = (sensed, y) => isDeaf() || press(sensed, y);
    openBangle(listeners);
    Bangle.setLCDOverlay = watchCover(Bangle.setLCDOverlay, listeners.sleep, () => {
      // An overlay may have taken the touch screen from under a finger.
      forgetFinger();
      listeners.repaint();
    });
    watchButtons([BTN1], () => {
      hearAgain();
      press(Input.Button);
    });
    watchTouch(input.sense);
  },
  dark: () => g.theme.dark,
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  attend(controls, seconds) {
    keepLit(seconds);
    // From the ready screen into play the same listener goes on, so that level stays level.
    if (controls && controls.tilt) input.stopTilt ||= watchTilt(input.sense!);
    else if (input.stopTilt) {
      input.stopTilt();
      input.stopTilt = undefined;
    }
  },
  quiet: carried.sound ? quiet : undefined,
  beep: carried.sound ? beep : undefined,
  buzz: carried.sound ? buzz : undefined,
  radio: carried.link ? bluetooth : undefined,
  exit: () => load(),
};
