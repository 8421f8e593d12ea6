// What a key or a gamepad means on whichever board is showing.
import { PUZZLES } from "../../firmware/formats/names";
import type { Direction } from "../../src/adder";
import type { Handset } from "./handset";

export type Intent = Direction | "select" | "back" | "leave" | "undo";

const LETTERS = {
  up: "w",
  right: "d",
  down: "s",
  left: "a",
  select: " ",
  back: "\x7f",
  leave: "x",
};
/** What a terminal sends for each arrow key. */
export const ARROWS: Partial<Record<Intent, string>> = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
};
const MENU_ROLES: Partial<Record<Intent, string>> = {
  up: "up",
  down: "down",
  select: "select",
  left: "back",
  back: "back",
};

const SIDEWAYS: Partial<Record<Intent, Intent>> = { right: "down", left: "up" };

/** `player` is 1 for the arrows and the second gamepad. Alone, either player steers the one snake. */
export function express(board: Handset, intent: Intent, player = 0): void {
  const { adder } = board;
  if (!adder) {
    if (intent === "select") board.open();
  } else if (intent === "undo") {
    const { mode, screen } = adder.state();
    if (mode === PUZZLES && screen !== "menu") board.guard(() => adder.undo());
  } else if (board.characters) board.type((player && ARROWS[intent]) || LETTERS[intent]);
  else if (intent === "leave") board.launch();
  else {
    const { screen, snakes } = adder.state();
    // A pause and a result have their choices side by side.
    if (screen === "paused" || screen === "over") workMenu(board, SIDEWAYS[intent] ?? intent);
    else if (screen === "menu") workMenu(board, intent);
    else if (intent === "back")
      board.guard(() => (screen === "ready" ? board.open() : adder.pause()));
    // The keyboard steers four ways whatever the board's own controls are set to.
    else if (intent !== "select")
      board.guard(() => adder.turn(intent, adder.progress().players > 1 ? player : 0));
    else board.guard(() => (screen === "ready" ? adder.turn(snakes[0].direction) : adder.pause()));
  }
}

function workMenu(board: Handset, intent: Intent): void {
  const index = board.target.buttons.findIndex((button) => button.menu === MENU_ROLES[intent]) + 1;
  if (index) for (const down of [true, false]) board.button(index, down);
  else if (intent === "right") return;
  else if (board.target.touch === "halves")
    for (const down of [true, false]) board.finger(0, 0, down);
  else if (board.target.touch) {
    const { width, row } = board.target.display;
    const middle = width / 2;
    // The list follows the finger, so the next row is a drag upwards. A stroke to the right goes back.
    const [across, down] =
      MENU_ROLES[intent] === "back" ? [row, 0] : [0, intent === "up" ? row : -row];
    board.finger(middle, middle, true);
    for (const isDown of [true, false]) board.finger(middle + across, middle + down, isDown);
  }
  // Otherwise the next key could overtake this one.
  board.steady?.();
}

/** Chooses each of some rows in turn, by its label. */
export function chooseRows(board: Handset, ...labels: string[]): void {
  for (const label of labels) {
    const { rows, selected } = board.adder!.menu()!;
    for (let row = selected; row < rows.indexOf(label); row++) express(board, "down");
    express(board, "select");
  }
}

/** Works the menus of a game that has just opened, to host or join a duel over its radio. */
export function enterLobby(board: Handset, joining: boolean): void {
  chooseRows(board, "More games", "Duel", joining ? "Join a friend" : "Host a friend");
}
