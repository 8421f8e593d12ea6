import type { Board, Controls } from "../../src/app/board";
import { Key, keyMap } from "../../src/app/keys";
import { bluetooth } from "../drivers/bluetooth";
import { chordOf, takeButton, useChord } from "../drivers/chord";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";

/** BTN1 to BTN4, and then two of them together. That pauses where no button is spare. */
const enum Input {
  TopLeft,
  TopRight,
  BottomRight,
  BottomLeft,
  Chord,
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
    hint: ["4 left, 3 right", "1 straight on", "2 back or pause"],
    keys: keyMap({
      [Input.TopLeft]: Key.Straight,
      [Input.TopRight]: Key.Back,
      [Input.BottomRight]: Key.Clockwise,
      [Input.BottomLeft]: Key.Anticlockwise,
    }),
  },
  {
    name: "Four-way",
    hint: ["1 up, 2 right", "3 down, 4 left", "1+3 back or pause"],
    keys: keyMap({
      [Input.TopLeft]: Key.Up,
      [Input.TopRight]: Key.Right,
      [Input.BottomRight]: Key.Down,
      [Input.BottomLeft]: Key.Left,
      [Input.Chord]: Key.Back,
    }),
    chord: chordOf(Input.TopLeft, Input.BottomRight),
  },
];

const PAIR: Controls = {
  hint: ["P1 1, 4. P2 2, 3", "1+4 back or pause"],
  keys: keyMap({
    [Input.TopLeft]: Key.Anticlockwise,
    [Input.BottomLeft]: Key.Clockwise,
    [Input.Chord]: Key.Back,
  }),
  chord: chordOf(Input.TopLeft, Input.BottomLeft),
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
    const buttons = [BTN1, BTN2, BTN3, BTN4];
    const listener = ({ pin, state }: WatchEvent) =>
      takeButton(buttons.indexOf(pin), state, Input.Chord, listeners.press);
    buttons.forEach((pin) => setWatch(listener, pin, { repeat: true, edge: "both" }));
    E.on("kill", listeners.leave);
  },
  dark: () => false,
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  attend: (controls) => useChord(controls?.chord || 0),
  light: (on) => LED1.write(on),
  radio: carried.link ? bluetooth : undefined,
};
