import type { Pose, Way } from "./way";

/**
 * One number on its way to or from a save, written as `field = keep(field)`. In saving it stores the
 * value and gives it back. In restoring it gives what was stored. So one list serves for both.
 */
export type Keep = (value: number) => number;

/** The same for a list, which gives a new one. */
export function keepList(keep: Keep, list: number[]): number[] {
  const kept: number[] = [];
  for (let count = keep(list.length); kept.length < count;) kept.push(keep(list[kept.length]));
  return kept;
}

/** What a mode has if it has no clock, and its moves can be taken back. It keeps the log itself, a byte a move. */
export interface Thinking {
  /** Takes the place of a turn. Returns whether there is a move to make. */
  aim: (way: Way) => boolean;
  undo: () => void;
  /** If one is on offer: gives each move of a hint in turn, from the start of a try. */
  hint: () => (() => Way | undefined) | undefined;
  /** For a level that has just been solved. */
  stars: () => number;
}

/** The rules of one way to play. The records are in the modes folder. */
export interface Mode {
  name: string;
  /** A few words for the menu. */
  summary: string;
  /**
   * Its picture in the menu: four rows of four tiles, by their letters, with spaces between the rows.
   * The player's segments are arrows that lead to the head, 0. The rival's are u, r, d and l, and
   * lead to @. A dot is the floor, T a clock, * a star and X a crash. One letter alone fills the picture.
   */
  picture: string;
  /** It has a row in the main menu. There is room for two. The first is a new player's game, unless it is of puzzles. */
  featured?: boolean;
  /** A line or two that teach it, under its picture or else two of the lesson's own. */
  lesson: [string] | [string, string];
  lessonPictures?: [string, string];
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
  /** In a campaign: called as a level is cleared. */
  cleared?: () => void;
  /** What is shown beside the score. */
  status: () => string;
  /** What clearing a level or a stage took and paid. */
  tally?: (stage: number) => string;
  /** Lists the mode's own state, to be saved, restored, and set to 0 for a new game. Add new fields at the end. */
  fields?: (keep: Keep) => void;
  thinking?: Thinking;
  /** For the `adder` global. */
  enemies?: () => Pose[];
  wins?: () => number[];
}

export const enum Levels {
  /** The first of the mode's own stages, which grow harder. */
  Stages = 1,
  /** A level with two starts, or 0 for the empty arena. The mode has two snakes. */
  Arenas,
  /** The first level to play, of its campaign or of the player's own. Those are the arenas of duels too. */
  CampaignAndOwn,
  /** The first level to play of its campaign, which has a file to itself. */
  Campaign,
  /** The one level to play, from a file to itself. The player's own puzzles follow the built-in ones there. */
  Puzzles,
}

/** Whether a stage of such a mode is a level in a file. */
export const playsLevels = (levels?: Levels): boolean => levels! > Levels.Stages;
export const isCampaign = (levels?: Levels): boolean => levels! > Levels.Arenas;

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
