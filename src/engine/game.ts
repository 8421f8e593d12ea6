import type { Mode } from "./mode";
import type { Way } from "./tile";

/** Why a round ended. */
export const enum Outcome {
  None,
  Wall,
  Self,
  Enemy,
  Rival,
  Time,
  Won,
}

/** Bits that a tick sets in `game.news`, so that a plain move costs its caller one test. */
export const enum News {
  /** The score, the mode's status or the round's outcome changed. */
  Changed = 1,
  Ate = 2,
  Bonus = 4,
}

/** Who steers the second snake of a duel. */
export const enum Rival {
  Friend,
  Easy,
  Normal,
  Hard,
}

/** Everything that is chosen before a game. With the turns, it decides the whole game. */
export interface Setup {
  /** An index into MODES. */
  mode: number;
  seed: number;
  /** 1 to 9, or 0 for one step a press. */
  speed: number;
  /** The length to start with, or 0 for the mode's own. */
  length: number;
  /** Its meaning is the mode's `levels`. */
  level: number;
  /** 1 if a crash waits a tick for a late turn. */
  grace: number;
  rival: Rival;
  /** The snake whose score and outcome count: 1 on the device that joined a linked duel. */
  side: number;
  /** The arena that fills the board's screen. */
  columns: number;
  rows: number;
}

export interface Snake {
  /** Queued turns: up to two, three bits each, the next in the low bits. */
  turns: number;
  head: number;
  /** The way of the next move. After a grace tick, it may differ from the way the head faces. */
  heading: Way;
  tail: number;
  /** True while head, neck and tail may be one cell. */
  short: boolean;
  /** Segments still coiled under the tail. */
  growth: number;
  /** The first tile of the set that draws the cell the head leaves next. */
  neck: number;
  /** The first tiles of its body and of its head. */
  skin: number;
  face: number;
  length: number;
  alive: boolean;
  /** The cell that it enters this tick. */
  next: number;
}

export interface Game {
  /** The arena row by row, with a Rim around it: see arena.ts. */
  cells: Uint8Array;
  /** Told of each cell that a tick changes, once. It takes what `forEach` gives: value, then index. */
  report: (tile: number, cell: number) => void;
  /** Inside `atOnce`: the new tiles so far, as a sparse array by cell. */
  changes: number[] | undefined;
  /** What to add to a cell to reach its neighbour, by Way. */
  steps: number[];
  stride: number;
  /** The snake of `setup.side`. */
  player: Snake;
  /** The mode's tick, and what runs it: the same, unless the view has wrapped it. See `loadRule`. */
  rule: (() => void) | undefined;
  step: (() => void) | undefined;
  tick: number;
  news: number;
  snakes: Snake[];
  setup: Setup;
  mode: Mode;
  /** The packed levels: see level.ts. */
  levels: Uint8Array;
  width: number;
  height: number;
  wraps: boolean;
  /** How many cells are neither wall nor portal. */
  room: number;
  random: number;
  /** Milliseconds a tick, or 0 when turn-based. */
  period: number;
  score: number;
  lives: number;
  /** The level or stage now in play. */
  stage: number;
  /** What the mode counts down: foods to the goal or the next bonus, or enemies. */
  left: number;
  /** The cells of the food and the bonus, or 0. */
  food: number;
  bonus: number;
  /** Ticks until the bonus goes. */
  bonusTicks: number;
  /** Each is 4 * its cell + its way. */
  enemies: number[];
  /** Rounds of a duel, by snake. */
  wins: number[];
  /** The tick, counted from 1, that follows the last grace tick. A crash on it is final. */
  graceEnds: number;
  /** True from the start of a round until its first turn. */
  waiting: boolean;
  outcome: Outcome;
  /** True when no round follows: the game has ended, or none has begun. */
  over: boolean;
  /** The turns so far: see log.ts. */
  log: Uint8Array;
  logged: number;
  loggedAt: number;
}

/**
 * The one game. `newGame` or `restore` sets the rest of its fields. The build turns each field
 * into a plain variable, so `game.cells` costs one look-up on the device.
 */
export const game = { over: true } as Game;
