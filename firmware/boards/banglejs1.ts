import type { Board, Controls } from "../../src/app/board";
import { Key, keyMap, type KeyMap } from "../../src/app/keys";
import { beep, buzz, keepLit, openBangle, quiet, time } from "../drivers/bangle";
import { bluetooth } from "../drivers/bluetooth";
import { hearAgain, isDeaf, watchCover } from "../drivers/cover";
import { pixels } from "../drivers/pixels";
import { Press, takeEdge, timePresses } from "../drivers/presses";
import { system } from "../drivers/system";

/** The halves of the screen are read as BTN4 and BTN5. The length of a press of BTN2 may matter. */
const enum Input {
  Button1,
  Button3,
  LeftHalf,
  RightHalf,
  Button2,
}

/** While a game waits for its player, holding BTN2 for this long leaves it. */
const HOLD_MS = 500;

const MENU_KEYS = keyMap({
  [Input.Button1]: Key.Up,
  [Input.Button2]: Key.Select,
  [Input.Button3]: Key.Down,
  [Input.LeftHalf]: Key.Back,
});

/** Adds what BTN2 does in a game. A press means `patient` while the game waits for its player. */
function withButton2(patient: Key, meanings: Record<number, Key>): KeyMap {
  meanings[Input.Button2 + Press.Down] = Key.Select;
  meanings[Input.Button2 + Press.Short] = meanings[Input.Button2 + Press.Longer] = patient;
  meanings[Input.Button2 + Press.Held] = Key.Back;
  return keyMap(meanings);
}

const BACK = "Hold 2 to go back";
const PAUSE = "2 pauses";

const CONTROLS: Board["controls"] = [
  {
    name: "Four-way",
    hint: ["1 up, 3 down, tap a side", BACK, PAUSE],
    keys: withButton2(Key.Select, {
      [Input.Button1]: Key.Up,
      [Input.Button3]: Key.Down,
      [Input.LeftHalf]: Key.Left,
      [Input.RightHalf]: Key.Right,
    }),
  },
  {
    name: "Turn",
    hint: ["Tap a side to turn", BACK, PAUSE],
    keys: withButton2(Key.Select, {
      [Input.Button1]: Key.Straight,
      [Input.Button3]: Key.Straight,
      [Input.LeftHalf]: Key.Anticlockwise,
      [Input.RightHalf]: Key.Clockwise,
    }),
  },
  {
    name: "Buttons",
    hint: ["1 turns left, 3 right", BACK, PAUSE],
    keys: withButton2(Key.Straight, {
      [Input.Button1]: Key.Anticlockwise,
      [Input.Button3]: Key.Clockwise,
    }),
  },
];

const PAIR: Controls = {
  hint: ["P1: 1 and 3. P2: tap a side", BACK, PAUSE],
  keys: withButton2(Key.Select, {
    [Input.Button1]: Key.Anticlockwise,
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
    const listener = (event: WatchEvent) => {
      const input = [BTN1, BTN3, BTN4, BTN5, BTN2].indexOf(event.pin);
      if (event.state && input !== Input.LeftHalf && input !== Input.RightHalf) hearAgain();
      if (input === Input.Button2) takeEdge(event, (length) => listeners.press(input + length));
      else if (!isDeaf()) listeners.press(input);
    };
    for (const pin of [BTN1, BTN2, BTN3, BTN4, BTN5])
      setWatch(listener, pin, { repeat: true, edge: pin === BTN2 ? "both" : "rising" });
  },
  dark: () => g.theme.dark,
  menuKeys: MENU_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  attend(_controls, seconds) {
    keepLit(seconds);
    timePresses(seconds ? HOLD_MS : 0);
  },
  time,
  quiet: carried.sound ? quiet : undefined,
  beep: carried.sound ? beep : undefined,
  buzz: carried.sound ? buzz : undefined,
  radio: carried.link ? bluetooth : undefined,
  exit: () => load(),
};
