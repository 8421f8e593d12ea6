// A terminal's keys, as numbered inputs.

export const enum Input {
  W,
  D,
  S,
  A,
  Space,
  Enter,
  ArrowUp,
  ArrowRight,
  ArrowDown,
  ArrowLeft,
  Leave,
  None = -1,
}

/** By Input: the keys that send one character, and the last character of each arrow's escape sequence. */
const LETTERS = "wdsa \r";
const ARROWS = "ACBD";
const ESCAPE = "\x1b";
/** It is how flashing tools ask for the prompt. */
const CTRL_C = "\x03";

/** The part of an escape sequence seen so far: it may arrive in pieces. */
let escape = "";

/** The input that one more character from the terminal completes. */
export function inputOf(character: string): Input {
  if (character === CTRL_C) return Input.Leave;
  if (character === ESCAPE || (escape === ESCAPE && (character === "[" || character === "O"))) {
    escape = character;
    return Input.None;
  }
  if (escape && escape !== ESCAPE) {
    // Digits and semicolons are parameters. The sequence ends at the first character after them.
    if (character > ";") escape = "";
    const arrow = ARROWS.indexOf(character);
    return arrow < 0 ? Input.None : Input.ArrowUp + arrow;
  }
  escape = "";
  const letter = character.toLowerCase();
  return letter === "x" ? Input.Leave : LETTERS.indexOf(letter);
}
