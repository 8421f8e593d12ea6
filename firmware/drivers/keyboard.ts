// A terminal's keys, as numbered inputs.

export const enum Input {
  W,
  D,
  S,
  A,
  Space,
  Enter,
  Backspace,
  ArrowUp,
  ArrowRight,
  ArrowDown,
  ArrowLeft,
  Leave,
  None = -1,
}

/** By Input. */
const LETTERS = "wdsa \r\x7f";
/** Some terminals send this for Backspace, and the rest send what LETTERS has. */
const CTRL_H = "\b";
/** What a Russian or Ukrainian one has where W, D, S, A and X are, in both cases, as UTF-8. */
const CYRILLIC: Record<number, string | undefined> = {
  0xd186: "w",
  0xd0a6: "w",
  0xd0b2: "d",
  0xd092: "d",
  0xd18b: "s",
  0xd0ab: "s",
  0xd196: "s",
  0xd086: "s",
  0xd184: "a",
  0xd0a4: "a",
  0xd187: "x",
  0xd0a7: "x",
};
/** The last character of each arrow's escape sequence. */
const ARROWS = "ACBD";
const ESCAPE = "\x1b";
/** It is how flashing tools ask for the prompt. */
const CTRL_C = "\x03";

/** The part of an escape sequence seen so far: it may arrive in pieces. */
let escape = "";
let lastByte = 0;

/** The input that one more character from the terminal completes. */
export function inputOf(character: string): Input {
  if (character === CTRL_C) return Input.Leave;
  if (character === CTRL_H) return Input.Backspace;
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
  const letter = latinFor(character);
  return letter === "x" ? Input.Leave : LETTERS.indexOf(letter);
}

/** The letter that has this key's place on an English keyboard. */
function latinFor(character: string): string {
  const byte = character.charCodeAt(0);
  const pair = lastByte * 256 + byte;
  const letter = character.toLowerCase();
  lastByte = byte;
  // A French keyboard has Z and Q where W and A are.
  return CYRILLIC[pair] || (letter === "z" ? "w" : letter === "q" ? "a" : letter);
}
