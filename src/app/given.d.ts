// What the game gets from outside. The build binds each name, as a linker would. It then knows their
// values, and drops the code for whatever this board lacks.

/** The `board` export of a file in firmware/boards. */
declare const board: import("./board").Board;

/** The measurements of its screen, from its file in firmware/targets. */
declare const display: Readonly<import("../view/surface").Display>;

/** What a menu shows of each mode, by its index in MODES. A mode's own record takes ten times as long to make. */
declare const catalogue: readonly {
  readonly label: string;
  readonly about: string;
  readonly levels: import("../engine/mode").Levels | undefined;
  readonly featured?: boolean;
  /** The second of the two scenes of its lesson, if that has its own. */
  readonly lesson?: number;
}[];

/** By index in MODES: the par of each level of its campaign, from the levels' files, or 0. */
declare const pars: readonly (readonly number[])[];

/** By Tile: how the console board and `adder.map` show it. */
declare const tileLetters: string;

/** What this build carries: see "modes" and "features" in docs/config.md. */
declare const carried: {
  /** The names of MODES, in lower case. */
  readonly modes: string[];
  /** Whether those include a campaign, a mode of two snakes, and puzzles. */
  readonly campaigns: boolean;
  readonly puzzles: boolean;
  readonly duels: boolean;
  /** The features. */
  readonly link: boolean;
  readonly looks: boolean;
  readonly grid: boolean;
  readonly sound: boolean;
  readonly records: boolean;
  readonly stars: boolean;
  readonly daily: boolean;
  /** The scene of the first Icon, or 0 if its menus have no pictures. */
  readonly firstIcon: number;
  /** How many turns of a game it keeps. */
  readonly turns: number;
  /** Whether it may spend some RAM to save time. */
  readonly spareRam: boolean;
  /** Whether its save has room for a game of each mode, and for any number of records. */
  readonly spareStorage: boolean;
};
