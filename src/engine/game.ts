import type { Mode } from "./mode";
import { coiledSnake, type Snake } from "./snake";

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
  /** Something was eaten that may yet be given back, so it counts for nothing. */
  Nibbled = 8,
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
  /** The arena of large cells, to play in place of an open one, or 0. */
  bigColumns: number;
  bigRows: number;
  /** The day whose game it is, or 0. It has no bearing on the rules. */
  day: number;
}

export interface Game {
  /** The snake of `setup.side`. */
  player: Snake;
  /** The mode's tick, while it is loaded: see `loadRule`. */
  rule: (() => void) | undefined;
  /** How many ticks have passed. */
  tick: number;
  /** Bits of News. */
  news: number;
  snakes: Snake[];
  setup: Setup;
  mode: Mode;
  /** The mode's packed levels, if it has any. */
  levels: Uint8Array;
  random: number;
  /** Milliseconds a tick, or 0 when turn-based. */
  period: number;
  score: number;
  lives: number;
  /** The level or stage now in play. */
  stage: number;
  /** The cells of the food and the bonus, or 0. */
  food: number;
  bonus: number;
  /** After a crash that was forgiven: the tick, counted from 1, on which another is final. */
  lastChance: number;
  /** True from the start of a round until its first turn. */
  waiting: boolean;
  outcome: Outcome;
  /** True when no round follows: the game has ended, or none has begun. */
  over: boolean;
}

/**
 * The one game, as it is before any has begun. What only one mode needs is in that mode's file.
 * The build turns each field into a plain variable, so `game.tick` costs one look-up on the device.
 */
export const game: Game = {
  player: coiledSnake(0, 0, 0),
  rule: undefined,
  tick: 0,
  news: 0,
  snakes: [],
  setup: {} as Setup,
  mode: {} as Mode,
  levels: undefined as unknown as Uint8Array,
  random: 0,
  period: 0,
  score: 0,
  lives: 0,
  stage: 0,
  food: 0,
  bonus: 0,
  lastChance: 0,
  waiting: false,
  outcome: Outcome.None,
  over: true,
};

/** Whether any game has been started or restored, even if it is over. */
export const hasGame = (): boolean => !!game.snakes.length;
