// The game in hand, as the app sees it.
import { game } from "../engine/game";
import type { Controls } from "./board";
import { isDuel } from "./modes";
import { Phase, type Screen } from "./screen";

/** A game that is played with another device. */
export interface Link {
  /** The screen of play, whose beat takes the place of the tick. */
  play: () => Screen;
  hear: (packet: Uint8Array) => void;
  rematch: () => void;
}

/** The stages of a tick that a turn or a link's frame brings about, and not the clock. */
export const enum Tick {
  None,
  /** A turn has asked for it, in a game that waits for turns. */
  Due,
  /** Its news has yet to be told. */
  Played,
}

export const session = {
  /** That of the screen that is showing. */
  phase: Phase.None,
  controls: board.controls[0] as Controls,
  /** What the game is kept as: its mode's name, or that of a feature's own game. */
  name: "",
  /** Whether the save has it as it stands. */
  isStored: true,
  tick: Tick.None,
  link: undefined as Link | undefined,
  /** What `adder.onTick` was given. */
  watcher: undefined as (() => void) | undefined,
};

export const isLinked = (): boolean => !!board.radio && !!session.link;

/** How many snakes are steered from this device. */
export function players(): number {
  return game.setup.rival || isLinked() ? 1 : game.snakes.length;
}

/** Against a friend, the score is nobody's. */
export const isFriendly = (): boolean => isDuel(game.mode.levels) && !game.setup.rival;
