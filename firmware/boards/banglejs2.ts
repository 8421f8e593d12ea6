import type { Board, Controls, Listeners } from "../../src/app/board";
import { Key, keyMap } from "../../src/app/keys";
import { beep, buzz, keepLit, openBangle } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";
import { watchTilt } from "../drivers/tilt";
import { Input, watchTouch } from "../drivers/touch";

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
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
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
