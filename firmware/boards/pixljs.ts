import type { Board, Controls } from "../../src/app/board";
import { Key, keyMap } from "../../src/app/keys";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";

/** BTN1 to BTN4, and then two chords. Those pause where no button is spare. */
const enum Input {
  TopLeft,
  TopRight,
  BottomRight,
  BottomLeft,
  OneAndThree,
  OneAndFour,
}

const MENU_KEYS = keyMap({
  [Input.TopLeft]: Key.Up,
  [Input.TopRight]: Key.Back,
  [Input.BottomRight]: Key.Select,
  [Input.BottomLeft]: Key.Down,
});

const CONTROLS: Board["controls"] = [
  {
    name: "Turn",
    hint: ["4 turns left", "3 turns right", "2 pauses"],
    keys: keyMap({
      [Input.TopLeft]: Key.Straight,
      [Input.TopRight]: Key.Select,
      [Input.BottomRight]: Key.Clockwise,
      [Input.BottomLeft]: Key.Anticlockwise,
    }),
  },
  {
    name: "Four-way",
    hint: ["1 up, 2 right", "3 down, 4 left", "1+3 pause"],
    keys: keyMap({
      [Input.TopLeft]: Key.Up,
      [Input.TopRight]: Key.Right,
      [Input.BottomRight]: Key.Down,
      [Input.BottomLeft]: Key.Left,
      [Input.OneAndThree]: Key.Select,
    }),
  },
];

const PAIR: Controls = {
  hint: ["P1 turns: 1, 4", "P2 turns: 2, 3", "1+4 pause"],
  keys: keyMap({
    [Input.TopLeft]: Key.Anticlockwise,
    [Input.BottomLeft]: Key.Clockwise,
    [Input.OneAndFour]: Key.Select,
  }),
  second: keyMap({
    [Input.TopRight]: Key.Anticlockwise,
    [Input.BottomRight]: Key.Clockwise,
  }),
};

export const board: Board = {
  screen: pixels,
  flush: () => g.flip(),
  system,
  open(listeners) {
    // With nothing connected, the console is the LCD. Pinned to Bluetooth it cannot print there,
    // and the board can still be flashed. A console on the serial pins never moves to the LCD.
    if (E.getConsole() !== "Serial1") Bluetooth.setConsole(true);
    g.reset();
    watchButtons([BTN1, BTN2, BTN3, BTN4], (index) => {
      listeners.press(index);
      if (BTN1.read() && BTN3.read()) listeners.press(Input.OneAndThree);
      if (BTN1.read() && BTN4.read()) listeners.press(Input.OneAndFour);
    });
    E.on("kill", listeners.leave);
  },
  dark: () => false,
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  light: (on) => LED1.write(on),
  radio: carried.link ? bluetooth : undefined,
};
