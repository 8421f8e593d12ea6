import type { Progress } from "../../adder";
import type { Setup } from "../../engine/game";
import type { Look } from "../../engine/mode";
import type { Steer } from "../../engine/steering";
import type { Item } from "../../view/menus/list";

/** What is seen and heard at the end of a round. It plays beside the panel, so that it delays nothing. */
export interface Fanfare {
  /** The length of each note, the pitch of the first, and what each next one adds. */
  milliseconds: number;
  hertz: number;
  rise: number;
  /** It has a note and a picture for each of these frames, and then one more picture. */
  frames: number;
  paint: (frame: number) => void;
}

/** A game that is kept apart from its mode's own. */
export interface OwnGame {
  name: string;
  /** Its mode's index, given the day of its setup. */
  modeOn: (day: number) => number;
  /** What it is called, and how it is set up, if a player may choose it by name. */
  label?: string;
  setup?: () => Setup;
}

/**
 * Something that the game could do without. It listens for what happens to the game in hand, answers what it
 * can, and keeps its own notes and sections in the save. events.ts and questions.ts call each of these.
 */
export interface Feature {
  /** The save has been read. */
  launched?: () => void;
  /** A round has had its first turn; and play goes on after a pause. */
  started?: () => void;
  resumed?: () => void;
  /** A tick has left `game.news`. */
  news?: () => void;
  roundOver?: () => void;
  /** A game is over or given up, and its score counts. Returns true to keep it from the features that follow. */
  scored?: () => boolean | void;
  /** A note is due. */
  sounded?: (milliseconds: number, hertz: number) => void;
  /** The game is left, for a menu, another game or good. */
  left?: () => void;
  /** The screen is lit again, or a minute has passed on one that shows the time. */
  woke?: () => void;
  /** The player has asked for the records to be cleared. */
  cleared?: () => void;
  /** The save is about to be written, and has been. */
  saving?: () => void;
  saved?: () => void;

  // Of those that follow, the first to give an answer is heeded.

  /** Returns true if it has taken the turn, in place of the snake. */
  steer?: (way: Steer) => boolean;
  /** The score that the game has to beat. */
  record?: () => number | undefined;
  /** A line for the ready screen on what the player is chasing. */
  aim?: (record: number) => string | undefined;
  /** A last line for the result of a round. */
  rating?: () => string | undefined;
  /** The lines for the end of a game, given that of its score; and what plays beside them. The last may find no room. */
  ending?: (score: string) => string[] | undefined;
  fanfare?: () => Fanfare | undefined;
  look?: () => Look;
  hasGrid?: () => boolean;

  /** Adds to a level's row in the menu of its campaign. */
  describeLevel?: (row: Item, mode: number, levels: Uint8Array, level: number) => void;
  /** Fills in its part of `adder.progress()`. */
  report?: (progress: Progress) => void;
  game?: OwnGame;
}
