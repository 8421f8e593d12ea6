import { Key, type Board, type Listeners } from "../../src/app/board";
import { system } from "../drivers/system";
import { characters, flush, terminal } from "../drivers/terminal";

// Inputs: W, D, S, A, Space, Enter; then the arrows, clockwise from up.
const LETTERS = "wdsa \r";
/** The last character of each arrow's escape sequence. */
const ARROWS = "ACBD";
const CTRL_C = 3;
const WAYS = Key.Up + Key.Right + Key.Down + Key.Left;
const SELECTS = Key.Select + Key.Select;
const MENU = Key.Up + Key.Select + Key.Down + Key.Back;
const TURNS = Key.Straight + Key.Clockwise + Key.None + Key.Anticlockwise;

const keyboard = {} as {
  listeners: Listeners;
  /** The part of an escape sequence seen so far: it may arrive in pieces. */
  escape: string;
  closed: boolean;
};

function read(text: string): void {
  for (let i = 0; i < text.length && !keyboard.closed; i++) {
    const key = text[i];
    let input = -1;
    if (key === "\x1b" || (keyboard.escape === "\x1b" && (key === "[" || key === "O")))
      keyboard.escape = key;
    // Ctrl-C is how flashing tools ask for the prompt.
    else if (text.charCodeAt(i) === CTRL_C) exit();
    else if (keyboard.escape && keyboard.escape !== "\x1b") {
      // Digits and semicolons are parameters. The sequence ends at the first character after them.
      if (key > ";") keyboard.escape = "";
      if (ARROWS.indexOf(key) >= 0) input = LETTERS.length + ARROWS.indexOf(key);
    } else {
      keyboard.escape = "";
      input = LETTERS.indexOf(key.toLowerCase());
      if (key.toLowerCase() === "x") exit();
    }
    if (input >= 0) keyboard.listeners.press(input);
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
  open(listeners) {
    keyboard.listeners = listeners;
    terminal.port = (global as unknown as Record<string, Serial>)[E.getConsole()!];
    // The console moves out of the way, so that keys reach the game and not the interpreter.
    LoopbackA.setConsole(true);
    terminal.port.on("data", read);
    E.on("kill", exit);
  },
  dark: () => true,
  menuKeys: MENU + SELECTS + MENU,
  controls: () => [
    {
      name: "Four-way",
      hint: "WASD or arrows|Space pauses|X leaves",
      keys: WAYS + SELECTS + WAYS,
    },
    {
      name: "Turn",
      hint: "Left, right turn|Space pauses|X leaves",
      keys: TURNS + SELECTS + TURNS,
    },
  ],
  pair: () => ({
    hint: "P1 is 0: WASD|P2 is @: arrows",
    keys: WAYS + SELECTS,
    second: Key.None + Key.None + Key.None + Key.None + SELECTS + WAYS,
  }),
  exit,
};
