// What Adder holds itself to. Times are estimated milliseconds. A board's file has its budget of bytes.
import type { State } from "../../src/adder";

export const WAIT_MS = {
  "launch to the menu": 500,
  "a move in a menu": 80,
  "choosing a game": 250,
  "the first turn": 80,
  pausing: 100,
};
export type Wait = keyof typeof WAIT_MS;

export const TICK_MS = { classic: 60, others: 100, linked: 180 };

/** By length: how many times less work than `snaky` Classic's plain tick must be. */
export const LEADS: Record<number, number> = { 3: 3, 100: 40 };

/** The cells' worth of pixels that a snake's plain move may write. */
export const PLAIN_MOVE_CELLS = 5;

/** Bytes of native stack, on the boards that have little. */
export const STACK_BYTES: Record<string, number | undefined> = { pixljs: 7400 };

/** Blocks over an idle device. */
export function ramBudget(board: string, linked = false): number {
  if (board === "banglejs1") return linked ? 1550 : 1400;
  return board === "banglejs2" ? 4000 : 2000;
}

/** For the work that led from one state of the game to the next. Some changes of screen have none. */
export function frameBudget(
  before: State | undefined,
  after: State | undefined,
): number | undefined {
  if (!after) return undefined;
  if (!before) return WAIT_MS["launch to the menu"];
  const tick = after.mode === "classic" ? TICK_MS.classic : TICK_MS.others;
  const budgets: Record<string, number | undefined> = {
    "menu menu": WAIT_MS["a move in a menu"],
    "menu ready": WAIT_MS["choosing a game"],
    "over ready": WAIT_MS["choosing a game"],
    "ready playing": WAIT_MS["the first turn"],
    "playing paused": WAIT_MS.pausing,
    "playing playing": tick,
  };
  return budgets[`${before.screen} ${after.screen}`];
}
