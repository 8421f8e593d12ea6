import { Key, type Board } from "../../src/app/ports";
import type { Display } from "../../src/view/screen";
import { beep, buzz, keepLit, openBangle } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { watchButtons } from "../drivers/buttons";
import { pixels } from "../drivers/pixels";
import { system } from "../drivers/system";
import type { Target } from "../target";

const display: Display = {
  width: 240,
  height: 240,
  colours: "16-bit",
  tiles: [11, 8, 5],
  textScale: 3,
  logoScale: 4,
  bar: 17,
  line: 21,
  row: 27,
  title: 61,
  border: 2,
  panel: 200,
  columns: 21,
  rows: 20,
};

// Inputs: BTN1, BTN2, BTN3, the left half of the screen, the right half.
export const board: Board = {
  display,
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

export const target: Target = {
  id: "banglejs1",
  name: "Bangle.js 1",
  models: ["BANGLEJS", "EMSCRIPTEN"],
  display,
  start: "launcher",
  budget: 64 * 1024,
  modes: "all",
  features: ["link", "looks", "grid", "sound"],
  buttons: [
    { side: "right", at: 0.2, menu: "up" },
    { side: "right", at: 0.5, menu: "select" },
    { side: "right", at: 0.8, menu: "down" },
  ],
  touch: "halves",
  quitButton: 3,
  darkTheme: true,
};
