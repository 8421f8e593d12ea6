// A board of the owner's own: a screen, some controls and perhaps a buzzer, as `wiring` says.
import type { Board, Controls, Listeners } from "../../src/app/board";
import { Key, keyMap, type KeyMap } from "../../src/app/keys";
import { chordOf, takeButton, useChord } from "../drivers/chord";
import { keepRoom, startWithRoom } from "../drivers/compaction";
import { watchJoystick } from "../drivers/joystick";
import { pinNamed, reportFault } from "../drivers/pins";
import { Press, takeEdge, timePresses } from "../drivers/presses";
import { rest, stir } from "../drivers/rest";
import { beforeTile, flush, openScreen, surface } from "../drivers/screens";
import { system } from "../drivers/system";

/** Select is a button of its own, or else Left and Right together. The length of its press may matter. */
const enum Input {
  Left,
  Right,
  Up,
  Down,
  Select,
}

/** While a game waits for its player, holding Select for this long leaves it. */
const HOLD_MS = 500;
const BOUNCE_MS = 25;

const COUNT = wiring.buttons.length;
const HAS_SELECT = COUNT % 2 === 1;
const HAS_FOUR_WAYS = COUNT >= 4;
const HAS_CHORD = !HAS_SELECT && !wiring.joystick;
/** The ways have no pins where a joystick or the owner's code gives them. */
const FIRST_BUTTON = wiring.buttons[0] ? 0 : wiring.buttons[Input.Select] ? Input.Select : COUNT;
/** Only a PCD8544 that has buttons gains nothing by resting. */
const RESTS = wiring.driver !== "pcd8544" || !!wiring.joystick;

/** What the owner's code may send, by input. */
const PRESS_NAMES = ["left", "right", "up", "down", "select"];

const MENU_KEYS = keyMap({
  [Input.Left]: HAS_FOUR_WAYS ? Key.Back : HAS_SELECT ? Key.Up : Key.Down,
  [Input.Right]: COUNT === 3 ? Key.Down : Key.Select,
  [Input.Up]: Key.Up,
  [Input.Down]: Key.Down,
  [Input.Select]: Key.Select,
});

/** Adds what Select does in a game. A press means `patient` while the game waits for its player. */
function withSelect(patient: Key, meanings: Record<number, Key>): KeyMap {
  meanings[Input.Select + Press.Down] = Key.Select;
  meanings[Input.Select + Press.Short] = meanings[Input.Select + Press.Longer] = patient;
  meanings[Input.Select + Press.Held] = Key.Back;
  return keyMap(meanings);
}

const CHORD_PAUSE = HAS_FOUR_WAYS ? "Left+right pause" : "Both pause";
const PAUSE = HAS_SELECT ? "Select pauses" : HAS_CHORD ? CHORD_PAUSE : "To pause, pull";
const BACK = HAS_SELECT ? "Hold it: back" : HAS_CHORD ? "Hold them: back" : "back and hold";

const FOUR_WAY = {
  name: "Four-way",
  hint: [wiring.joystick ? "Push a way to go" : "Press a way to go", PAUSE, BACK],
  keys: withSelect(Key.Select, {
    [Input.Left]: Key.Left,
    [Input.Right]: Key.Right,
    [Input.Up]: Key.Up,
    [Input.Down]: Key.Down,
  }),
};

const TURN = {
  name: "Turn",
  hint: ["Left, right turn", PAUSE, BACK],
  keys: withSelect(Key.Straight, { [Input.Left]: Key.Anticlockwise, [Input.Right]: Key.Clockwise }),
};

const PAIR: Controls = {
  hint: ["P1: up and down", "P2: left and right", PAUSE],
  keys: withSelect(Key.Select, { [Input.Up]: Key.Anticlockwise, [Input.Down]: Key.Clockwise }),
  second: keyMap({ [Input.Left]: Key.Anticlockwise, [Input.Right]: Key.Clockwise }),
};

const game = { press: undefined as Listeners["press"] | undefined };

/** The press that lights a dark screen does nothing else. */
function press(input: number): void {
  if (!RESTS || !stir()) game.press!(input);
}

function pressNamed(name: string): void {
  const input = PRESS_NAMES.indexOf(name);
  if (input < 0) reportFault("press() takes one of " + PRESS_NAMES.join(", "));
  else if (game.press) press(input);
}

function watchButton(index: number): void {
  const pin = pinNamed(wiring.buttons[index]);
  const pull = wiring.pulls[index];
  const button = HAS_SELECT && index === COUNT - 1 ? Input.Select : index;
  const listener = ({ state, time }: WatchEvent) => {
    const edge = { pin, state: state !== (pull === "input_pullup"), time };
    const take = (input: Input) =>
      input === Input.Select ? takeEdge(edge, (length) => press(input + length)) : press(input);
    if (!HAS_SELECT) takeButton(button, edge.state, Input.Select, take);
    else if (edge.state) take(button);
    if (!edge.state && (!HAS_SELECT || button === Input.Select)) take(Input.Select);
  };
  if (pull) pinMode(pin, pull, false);
  setWatch(listener, pin, { repeat: true, edge: "both", debounce: BOUNCE_MS });
}

const buzzer = { timer: 0 };

function beep(milliseconds: number, hertz: number): void {
  const pin = pinNamed(wiring.buzzer!);
  if (buzzer.timer) clearTimeout(buzzer.timer);
  analogWrite(pin, 0.5, { freq: hertz, soft: true });
  buzzer.timer = setTimeout(() => {
    buzzer.timer = 0;
    digitalWrite(pin, 0);
  }, milliseconds);
}

function prepare(start: () => void): void {
  if (wiring.needsUsbConsole) global.USB?.setConsole(true);
  try {
    openScreen(start, pressNamed);
  } catch (error) {
    reportFault((error as Partial<Error>).message || "" + (error as string));
  }
}

export const board: Board = {
  screen: surface,
  flush,
  beforeTile,
  system,
  prepare: (start) => startWithRoom(() => prepare(start)),
  saved: keepRoom,
  open(listeners) {
    game.press = listeners.press;
    for (let index = FIRST_BUTTON; index < COUNT; index++) watchButton(index);
    if (wiring.joystick) watchJoystick(press, () => HAS_SELECT || press(Input.Select + Press.Held));
    E.on("kill", listeners.leave);
  },
  dark: () => display.colours !== "mono" || !!display.glows,
  menuKeys: MENU_KEYS,
  controls: [HAS_FOUR_WAYS ? FOUR_WAY : TURN],
  pair: HAS_FOUR_WAYS && !wiring.joystick ? PAIR : undefined,
  attend(controls, seconds) {
    rest.isBusy = !!controls && !seconds;
    if (RESTS) stir();
    if (HAS_CHORD) useChord(controls ? chordOf(Input.Left, Input.Right) : 0);
    timePresses(seconds ? HOLD_MS : 0);
  },
  beep: carried.sound ? beep : undefined,
};
