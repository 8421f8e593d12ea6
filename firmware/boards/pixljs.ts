import { Key, type Board } from "../../src/app/board";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";

/** After the four buttons, clockwise from the top left, come two chords. They pause where no button is spare. */
const enum Chord {
  OneAndThree = 4,
  OneAndFour,
}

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
      if (BTN1.read() && BTN3.read()) listeners.press(Chord.OneAndThree);
      if (BTN1.read() && BTN4.read()) listeners.press(Chord.OneAndFour);
    });
    E.on("kill", listeners.leave);
  },
  dark: () => false,
  menuKeys: Key.Up + Key.Back + Key.Select + Key.Down,
  controls: () => [
    {
      name: "Turn",
      hint: "4 turns left|3 turns right|2 pauses",
      keys: Key.Straight + Key.Select + Key.Clockwise + Key.Anticlockwise,
    },
    {
      name: "Four-way",
      hint: "1 up, 2 right|3 down, 4 left|1+3 pause",
      keys: Key.Up + Key.Right + Key.Down + Key.Left + Key.Select,
    },
  ],
  pair: () => ({
    hint: "P1 turns: 1, 4|P2 turns: 2, 3|1+4 pause",
    keys: Key.Anticlockwise + Key.None + Key.None + Key.Clockwise + Key.None + Key.Select,
    second: Key.None + Key.Anticlockwise + Key.Clockwise,
  }),
  light: (on) => LED1.write(on),
  radio: carried.link ? bluetooth : undefined,
};
