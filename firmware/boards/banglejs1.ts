import { Key, type Board } from "../../src/app/board";
import { beep, buzz, keepLit, openBangle } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";

// Inputs: BTN1, BTN2, BTN3, the left half of the screen, the right half.
export const board: Board = {
  screen: pixels,
  system,
  open(listeners) {
    openBangle(listeners);
    watchButtons([BTN1, BTN2, BTN3, BTN4, BTN5], listeners.press);
  },
  dark: () => g.theme.dark,
  menuKeys: Key.Up + Key.Select + Key.Down,
  controls: () => [
    {
      name: "Four-way",
      hint: "1 up, 3 down|Tap left, right|2 pauses",
      keys: Key.Up + Key.Select + Key.Down + Key.Left + Key.Right,
    },
    {
      name: "Turn",
      hint: "Tap a side|to turn that way|2 pauses",
      keys: Key.Straight + Key.Select + Key.Straight + Key.Anticlockwise + Key.Clockwise,
    },
  ],
  pair: () => ({
    hint: "P1 turns: 1 and 3|P2 taps a side",
    keys: Key.Anticlockwise + Key.Select + Key.Clockwise,
    second: Key.None + Key.None + Key.None + Key.Anticlockwise + Key.Clockwise,
  }),
  attend: (_controls, seconds) => keepLit(seconds),
  beep: carried.sound ? beep : undefined,
  buzz: carried.sound ? buzz : undefined,
  radio: carried.link ? bluetooth : undefined,
  exit: () => load(),
};
