// What a screen is, and how it asks for another. It knows nothing of when it is painted, shown or saved.
import type { Setup } from "../engine/game";
import type { Steer } from "../engine/steering";
import type { Point } from "./board";

export const enum Phase {
  /** Before the first screen. */
  None,
  Menu,
  Over,
  Paused,
  /** From here on a round is on, and the board's controls are those of play. */
  Ready,
  /** A panel has the round's result, or the next one's start. */
  Between,
  /** From here on the game may move at any moment. */
  CountDown,
  Playing,
}

export interface Screen {
  phase: Phase;
  /** Paints it as it stands. */
  paint: () => void;
  /** Takes each input that is not a turn. `input` indexes a key map. A tap also gives its place. */
  press: (input: number, at?: Point) => void;
  /** Takes a turn, from a press or from `adder.turn`. While it shows, the board's controls are those of play. */
  steer?: (player: number, way: Steer) => void;
  /** Is called every `period` milliseconds, which it may change while no round is on, until it returns true. In play, a screen without one gets the game's ticks. */
  beat?: () => boolean | void;
  period?: number;
  /** It is a page of the menus: see screens/page.ts. */
  isPage?: boolean;
  /** It ignores presses for this long, since they were meant for the screen before. */
  deafSeconds?: number;
  /** With `deafSeconds`: hears of every press, even one that is ignored. */
  stir?: () => void;
}

/** The ways out of a screen. flow.ts says where each leads. */
export const enum Exit {
  None,
  /** To `next.screen`. */
  Screen,
  Menu,
  /** To the game `next.name`, set up as `next.setup`: after any question and any lesson; after the lesson only; or at once. */
  Choose,
  Begin,
  Start,
  /** To the unfinished game `next.name`. */
  Continue,
  /** To another game like the last. */
  Again,
  /** On from wherever the game in hand stands. */
  Resume,
  Play,
  Pause,
  Help,
  RoundOver,
}

/** What has been asked for in this wake-up. */
export const next = {
  exit: Exit.None,
  screen: undefined as Screen | undefined,
  name: "",
  setup: undefined as Setup | undefined,
};

export function leave(exit: Exit): void {
  next.exit = exit;
}

export function show(screen: Screen): void {
  next.screen = screen;
  leave(Exit.Screen);
}

export function leaveFor(exit: Exit, name: string, setup?: Setup): void {
  next.name = name;
  next.setup = setup;
  leave(exit);
}

export const toMenu = (): void => leave(Exit.Menu);
export const resume = (): void => leave(Exit.Resume);
export const playAgain = (): void => leave(Exit.Again);
