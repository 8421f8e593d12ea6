import type { Keep } from "./slots";
import type { Pose } from "./way";

/** The rules of one way to play. The records are in the modes folder. */
export interface Mode {
  name: string;
  /** A few words for the menu. */
  summary: string;
  /** Two short lines that teach its goal, on the ready screen of the first game. */
  lesson?: string[];
  /** The empty arena. Unless stated, it is the one that fills the board's screen. */
  width?: number;
  height?: number;
  wraps?: boolean;
  /** What `setup.level` chooses, if anything. */
  levels?: Levels;
  /** One, unless stated. */
  lives?: number;
  /** What a food pays: one, unless stated. */
  points?: () => number;
  /** A look that the mode insists on, whatever the settings say. */
  look?: Look;
  /** Fills the empty arena, or opens a campaign's level, at the start of each round. `game.outcome` is still the last round's. */
  begin: () => void;
  /**
   * Makes the mode's tick, if it is more than `stepSolo`. It is called whenever play begins or
   * resumes, so that the tick's helpers take RAM only meanwhile. They hold no state.
   */
  rule?: () => () => void;
  /** Called after the player's snake has eaten. */
  fed?: () => void;
  /** What is shown beside the score. */
  status: () => string;
  /** What clearing a level or a stage took and paid. */
  tally?: (stage: number) => string;
  /** Lists the mode's own state. It is saved, restored, and set to 0 for a new game by this list. */
  fields?: (keep: Keep) => void;
  /** For the `adder` global. */
  enemies?: () => Pose[];
  wins?: () => number[];
}

export const enum Levels {
  /** The first of the mode's own stages, which grow harder. */
  Stages = 1,
  /** The first level to play of the second campaign, which has a file of its own. */
  Quest,
  /** The first level to play, of the campaign or of the player's own. */
  Campaign,
  /** A level with two starts, or 0 for the empty arena. The mode has two snakes. */
  Arenas,
}

/** Whether a stage of such a mode is a level in the file of levels. */
export const playsLevels = (levels?: Levels): boolean => levels! > Levels.Quest;

/** Whether each round of such a mode is a level, so that it needs no empty arena first. */
export const hasOwnArenas = (levels?: Levels): boolean =>
  levels === Levels.Quest || levels === Levels.Campaign;

/** Whether a game starts in an empty arena, which large cells can replace. */
export const isOpen = (levels: Levels | undefined, level: number): boolean =>
  !levels || (levels === Levels.Arenas && !level);

/** The size of a game's empty arena. */
export const columnsOf = (mode: Mode, sizes: { bigColumns: number; columns: number }): number =>
  sizes.bigColumns || mode.width || sizes.columns;
export const rowsOf = (mode: Mode, sizes: { bigRows: number; rows: number }): number =>
  sizes.bigRows || mode.height || sizes.rows;

export const enum Look {
  Plain,
  Neon,
  Rainbow,
  Lcd,
}
