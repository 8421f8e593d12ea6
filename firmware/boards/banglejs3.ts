import type { Board, Controls } from "../../src/app/board";
import { Key, keyMap, type KeyMap } from "../../src/app/keys";
import { beep, buzz, keepLit, openBangle, quiet, time } from "../drivers/bangle";
import { chordOf, takeButton, useChord } from "../drivers/chord";
import { hearAgain, isDeaf, watchOverlay } from "../drivers/cover";
import { pixels } from "../drivers/pixels";
import { watchEdges } from "../drivers/presses";
import { system } from "../drivers/system";
import { Input, useTouch, watchTouch } from "../drivers/touch";

/** BTN1 to BTN4, and then BTN1 and BTN3 together. They are added to Input.Button. */
const enum Button {
  Top,
  Middle,
  Bottom,
  Left,
  Chord,
}

/** Adds what each Button means. */
function withButtons(buttons: Key[], meanings: Record<number, Key>): KeyMap {
  for (let button = 0; button < buttons.length; button++)
    meanings[Input.Button + button] = buttons[button];
  return keyMap(meanings);
}

/** Whichever way the screen steers, the buttons turn. */
function withTurns(meanings: Record<number, Key>): KeyMap {
  return withButtons([Key.Anticlockwise, Key.Straight, Key.Clockwise, Key.Back], meanings);
}

const MENU_KEYS = withButtons([Key.Up, Key.Select, Key.Down, Key.Back], {
  [Input.StrokeUp]: Key.Forward,
  [Input.StrokeDown]: Key.Backward,
  [Input.StrokeRight]: Key.Back,
  [Input.StrokeLeft]: Key.Forward,
  [Input.Tap]: Key.Select,
});

const TURNS = "Or 1 left, 3 right";
const BACK = "4 back or pause";

const CONTROLS: Board["controls"] = [
  {
    name: "Swipe",
    hint: ["Swipe to steer", TURNS, BACK],
    keys: withTurns({
      [Input.StrokeUp]: Key.Up,
      [Input.StrokeRight]: Key.Right,
      [Input.StrokeDown]: Key.Down,
      [Input.StrokeLeft]: Key.Left,
    }),
  },
  {
    name: "Turn",
    hint: ["Tap a side to turn", TURNS, BACK],
    keys: withTurns({
      [Input.ColumnLeft]: Key.Anticlockwise,
      [Input.ColumnMiddle]: Key.Straight,
      [Input.ColumnRight]: Key.Clockwise,
    }),
    taps: true,
  },
  {
    name: "Tap zones",
    hint: ["Tap near an edge", TURNS, BACK],
    keys: withTurns({
      [Input.EdgeTop]: Key.Up,
      [Input.EdgeRight]: Key.Right,
      [Input.EdgeBottom]: Key.Down,
      [Input.EdgeLeft]: Key.Left,
    }),
    taps: true,
  },
  {
    name: "Four-way",
    hint: ["1 up, 3 down,", "4 left, 2 right", "1+3 back or pause"],
    keys: withButtons([Key.Up, Key.Right, Key.Down, Key.Left, Key.Back], {
      [Input.Tap]: Key.Select,
    }),
    chord: chordOf(Button.Top, Button.Bottom),
  },
];

const PAIR: Controls = {
  hint: ["P1: buttons 1 and 3", "P2: tap a side", BACK],
  keys: withTurns({}),
  second: keyMap({ [Input.ColumnLeft]: Key.Anticlockwise, [Input.ColumnRight]: Key.Clockwise }),
  taps: true,
};

export const board: Board = {
  screen: pixels,
  show: () => g.flip(),
  system,
  open(listeners) {
    const { press, pull } = listeners;
    const buttons = [BTN1, BTN2, BTN3, BTN4];
    const pressButton = (button: number) => press(Input.Button + button);
    const listener = ({ pin, state }: WatchEvent) => {
      if (state) hearAgain();
      takeButton(buttons.indexOf(pin), state, Button.Chord, pressButton);
    };
    openBangle(listeners);
    watchOverlay(listeners);
    for (const pin of buttons) watchEdges(pin, listener);
    watchTouch(
      (sensed, at) => isDeaf() || press(sensed, at),
      (distance) => !isDeaf() && pull(distance),
    );
  },
  dark: () => g.theme.dark,
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  attend(controls, seconds) {
    keepLit(seconds);
    useTouch(controls);
    useChord(controls?.chord || 0);
  },
  time,
  quiet: carried.sound ? quiet : undefined,
  beep: carried.sound ? beep : undefined,
  buzz: carried.sound ? buzz : undefined,
  exit: () => load(),
};
