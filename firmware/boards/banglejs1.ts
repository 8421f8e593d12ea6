import type { Board, Controls } from "../../src/app/board";
import { Key, keyMap } from "../../src/app/keys";
import { beep, buzz, keepLit, openBangle, quiet } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { hearAgain, isDeaf, watchCover } from "../drivers/cover";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";

/** The halves of the screen are read as BTN4 and BTN5. */
const enum Input {
  Button1,
  Button2,
  Button3,
  LeftHalf,
  RightHalf,
}

const MENU_KEYS = keyMap({
  [Input.Button1]: Key.Up,
  [Input.Button2]: Key.Select,
  [Input.Button3]: Key.Down,
});

const CONTROLS: Board["controls"] = [
  {
    name: "Four-way",
    hint: ["1 up, 3 down", "Tap left, right", "2 pauses"],
    keys: keyMap({
      [Input.Button1]: Key.Up,
      [Input.Button2]: Key.Select,
      [Input.Button3]: Key.Down,
      [Input.LeftHalf]: Key.Left,
      [Input.RightHalf]: Key.Right,
    }),
  },
  {
    name: "Turn",
    hint: ["Tap a side", "to turn that way", "2 pauses"],
    keys: keyMap({
      [Input.Button1]: Key.Straight,
      [Input.Button2]: Key.Select,
      [Input.Button3]: Key.Straight,
      [Input.LeftHalf]: Key.Anticlockwise,
      [Input.RightHalf]: Key.Clockwise,
    }),
  },
];

const PAIR: Controls = {
  hint: ["P1 turns: 1 and 3", "P2 taps a side"],
  keys: keyMap({
    [Input.Button1]: Key.Anticlockwise,
    [Input.Button2]: Key.Select,
    [Input.Button3]: Key.Clockwise,
  }),
  second: keyMap({
    [Input.LeftHalf]: Key.Anticlockwise,
    [Input.RightHalf]: Key.Clockwise,
  }),
};

export const board: Board = {
  screen: pixels,
  system,
  open(listeners) {
    openBangle(listeners);
    Bangle.setLCDOffset = watchCover(Bangle.setLCDOffset, listeners.sleep, listeners.repaint);
    watchButtons([BTN1, BTN2, BTN3, BTN4, BTN5], (input) => {
      if (input < Input.LeftHalf) hearAgain();
      if (!isDeaf()) listeners.press(input);
    });
  },
  dark: () => g.theme.dark,
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  attend: (_controls, seconds) => keepLit(seconds),
  quiet: carried.sound ? quiet : undefined,
  beep: carried.sound ? beep : undefined,
  buzz: carried.sound ? buzz : undefined,
  radio: carried.link ? bluetooth : undefined,
  exit: () => load(),
};
