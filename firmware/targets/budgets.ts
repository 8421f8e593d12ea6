// What Adder holds itself to. Times are estimated milliseconds. A board's file has its budgets of bytes and of RAM.
import type { State } from "../../src/adder";

const WAIT_MS = {
  /** Until the menu answers, over an empty app. */
  launch: 600,
  /** A move in a menu, until it shows; and with all the work that follows. */
  menu: 80,
  menuInAll: 150,
  /** Choosing or continuing a game, until it shows. */
  choose: 400,
  /** Until the head shows it. */
  turn: 60,
  pause: 100,
  /** A move of a puzzle, and an undo. */
  puzzle: 80,
  /** How late a move shows. */
  late: 50,
  /** A linked duel's worst tick. */
  linked: 180,
};
export type Wait = keyof typeof WAIT_MS;

/** Its screen has no buffer, and is slow to fill. */
const BANGLE_1_MS: Partial<typeof WAIT_MS> = { launch: 700, menuInAll: 300, choose: 600 };

export const waitBudget = (wait: Wait, board?: string): number =>
  (board === "banglejs1" && BANGLE_1_MS[wait]) || WAIT_MS[wait];

/** By length: how many times less work than `snaky` Classic's plain tick must be. */
export const LEADS: Record<number, number> = { 3: 2.2, 100: 30 };
/** The longest plain tick that those allow. */
export const PLAIN_TICK_MS = 16;

/** The cells' worth of pixels that a snake's plain move may write. */
export const PLAIN_MOVE_CELLS = 5;

/** Bytes of native stack, on the boards that have little. */
export const STACK_BYTES: Record<string, number | undefined> = { pixljs: 7000 };

/** Bytes of its budget that a board's usual build leaves free. */
export const SPARE_BYTES: Record<string, number | undefined> = { pixljs: 512 };

/** With less Storage than this for its files, bytes count for more than time, and a board keeps only one game. */
const AMPLE_BYTES = 64 * 1024;
export const hasSpareStorage = ({ budget }: { budget: number }): boolean => budget >= AMPLE_BYTES;

/** The blocks of RAM, over an idle device, that most boards allow; and that Bangle.js 1 does in a linked duel. */
export const USUAL_BLOCKS = 2000;
export const LINKED_BLOCKS = 1550;
/** What a board on pins must have in all: the game's peak, and what the firmware holds. */
export const WIRED_BOARD_BLOCKS = 2300;

const WAITS_BETWEEN: Record<string, Wait | undefined> = {
  "menu menu": "menuInAll",
  "menu ready": "choose",
  "over ready": "choose",
  "ready playing": "turn",
  "playing paused": "pause",
  "playing playing": "late",
};

/** For the work that led from one state of the game to the next. Some changes of screen have none. */
export function frameBudget(
  board: string,
  before: State | undefined,
  after: State | undefined,
): number | undefined {
  const wait = after && (before ? WAITS_BETWEEN[`${before.screen} ${after.screen}`] : "launch");
  return wait && waitBudget(wait, board);
}
