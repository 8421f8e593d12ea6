import type { Board, Controls, Listeners } from "../../src/app/board";
import { Key, keyMap } from "../../src/app/keys";
import { keepRoom, startWithRoom } from "../drivers/compaction";
import { Input, inputOf } from "../drivers/keyboard";
import { system } from "../drivers/system";
import { characters, flush, terminal } from "../drivers/terminal";

const MENU_KEYS = keyMap({
  [Input.W]: Key.Up,
  [Input.D]: Key.Select,
  [Input.S]: Key.Down,
  [Input.A]: Key.Back,
  [Input.Space]: Key.Select,
  [Input.Enter]: Key.Select,
  [Input.Backspace]: Key.Back,
  [Input.ArrowUp]: Key.Up,
  [Input.ArrowRight]: Key.Select,
  [Input.ArrowDown]: Key.Down,
  [Input.ArrowLeft]: Key.Back,
});

const CHOICE_KEYS = keyMap({
  [Input.W]: Key.Up,
  [Input.D]: Key.Down,
  [Input.S]: Key.Down,
  [Input.A]: Key.Up,
  [Input.Space]: Key.Select,
  [Input.Enter]: Key.Select,
  [Input.Backspace]: Key.Back,
  [Input.ArrowUp]: Key.Up,
  [Input.ArrowRight]: Key.Down,
  [Input.ArrowDown]: Key.Down,
  [Input.ArrowLeft]: Key.Up,
});

const CONTROLS: Board["controls"] = [
  {
    name: "Four-way",
    hint: ["WASD or arrows", "Space pauses", "Backspace goes back", "X leaves"],
    keys: keyMap({
      [Input.W]: Key.Up,
      [Input.D]: Key.Right,
      [Input.S]: Key.Down,
      [Input.A]: Key.Left,
      [Input.Space]: Key.Select,
      [Input.Enter]: Key.Select,
      [Input.Backspace]: Key.Back,
      [Input.ArrowUp]: Key.Up,
      [Input.ArrowRight]: Key.Right,
      [Input.ArrowDown]: Key.Down,
      [Input.ArrowLeft]: Key.Left,
    }),
  },
  {
    name: "Turn",
    hint: ["Left, right turn", "Space pauses", "Backspace goes back", "X leaves"],
    keys: keyMap({
      [Input.W]: Key.Straight,
      [Input.D]: Key.Clockwise,
      [Input.A]: Key.Anticlockwise,
      [Input.Space]: Key.Select,
      [Input.Enter]: Key.Select,
      [Input.Backspace]: Key.Back,
      [Input.ArrowUp]: Key.Straight,
      [Input.ArrowRight]: Key.Clockwise,
      [Input.ArrowLeft]: Key.Anticlockwise,
    }),
  },
];

const PAIR: Controls = {
  hint: ["P1 is 0: WASD", "P2 is @: arrows"],
  keys: keyMap({
    [Input.W]: Key.Up,
    [Input.D]: Key.Right,
    [Input.S]: Key.Down,
    [Input.A]: Key.Left,
    [Input.Space]: Key.Select,
    [Input.Enter]: Key.Select,
    [Input.Backspace]: Key.Back,
  }),
  second: keyMap({
    [Input.ArrowUp]: Key.Up,
    [Input.ArrowRight]: Key.Right,
    [Input.ArrowDown]: Key.Down,
    [Input.ArrowLeft]: Key.Left,
  }),
};

const keyboard = {} as { listeners: Listeners; closed: boolean };

function read(text: string): void {
  for (let i = 0; i < text.length && !keyboard.closed; i++) {
    const input = inputOf(text[i]);
    if (input === Input.Leave) exit();
    else if (input !== Input.None) keyboard.listeners.press(input);
  }
}

/** Undoes `open`, and gives the prompt back. */
function exit(): void {
  if (keyboard.closed) return;
  keyboard.closed = true;
  keyboard.listeners.leave();
  E.removeListener("kill", exit);
  terminal.port.removeListener("data", read);
  terminal.output = "";
  terminal.port.print("\x1b[2J\x1b[H\x1b[?25h");
  terminal.port.setConsole(false);
  delete (global as { adder?: unknown }).adder;
}

export const board: Board = {
  screen: characters,
  flush,
  system,
  prepare: startWithRoom,
  saved: keepRoom,
  open(listeners) {
    keyboard.listeners = listeners;
    terminal.port = (global as unknown as Record<PortName, Serial>)[E.getConsole()!];
    // The console moves out of the way, so that keys reach the game and not the interpreter.
    LoopbackA.setConsole(true);
    terminal.port.on("data", read);
    E.on("kill", exit);
  },
  dark: () => true,
  menuKeys: MENU_KEYS,
  choiceKeys: CHOICE_KEYS,
  controls: CONTROLS,
  pair: PAIR,
  exit,
};
