// The `adder` global.

/** The name of a mode in lower case, such as "classic", or else "daily". An unknown one is refused with the list. */
export type ModeName = string;
export type Direction = "up" | "right" | "down" | "left";
export type Position = [x: number, y: number];

export interface StartOptions {
  seed?: number;
  speed?: number;
  length?: number;
  level?: number;
  grace?: number;
  rival?: number;
  side?: number;
  big?: number;
}

export interface State {
  screen: "menu" | "ready" | "playing" | "paused" | "over";
  mode: ModeName;
  width: number;
  height: number;
  tick: number;
  score: number;
  /** The mode's best at any speed, and the best for this mode, arena and speed. */
  best: number;
  record: number;
  outcome: null | "wall" | "self" | "enemy" | "rival" | "time" | "won";
  food: Position | null;
  snakes: { head: Position; length: number; direction: Direction; alive: boolean }[];
  enemies: Position[];
}

/** What a game of several rounds adds to its State. */
export interface Progress {
  level: number;
  lives: number;
  wins: number[];
  /** How many snakes are steered from this device. */
  players: number;
  /** The stars that are held for the level in play, and the daily streak. Each is 0 on a board without them. */
  stars: number;
  streak: number;
}

/** A page of a menu. The main menu's title is empty. */
export interface MenuState {
  title: string;
  /** Their labels. */
  rows: string[];
  selected: number;
}

export interface Adder {
  start(mode: ModeName, options?: StartOptions): void;
  /** Continues that mode's unfinished game, or that of "daily". Throws if there is none. */
  resume(mode: ModeName): void;
  turn(direction: Direction, player?: number): void;
  /** Takes a puzzle's last move back. Throws if no puzzle is in play. */
  undo(): void;
  state(): State;
  progress(): Progress;
  pause(): void;
  /** The arena as rows of text, in the console board's characters. */
  map(): string[];
  /** The page that is showing, if the screen is a menu. */
  menu(): MenuState | null;
  /** Calls `listener` after every tick. With none, it stops. */
  onTick(listener?: () => void): void;
}
