// What the game gets from outside. The build binds each name, as a linker would. It then knows their
// values, and drops the code for whatever this board lacks.

/** The `board` export of a file in firmware/boards. */
declare const board: import("./board").Board;

/** The measurements of its screen, from its file in firmware/targets. */
declare const display: Readonly<import("../view/screen").Display>;

/** What a menu shows of each mode, by its index in MODES. A mode's own record takes ten times as long to make. */
declare const catalogue: readonly {
  readonly label: string;
  readonly about: string;
  readonly levels: import("../engine/mode").Levels | undefined;
}[];

/** What this build carries: see "modes" and "features" in docs/flashing.md. */
declare const carried: {
  /** Indexes into MODES, or undefined for all of them. */
  readonly modes: number[] | undefined;
  /** Whether any of those modes has a campaign, or two snakes. */
  readonly campaign: boolean;
  readonly duels: boolean;
  /** The features. */
  readonly link: boolean;
  readonly looks: boolean;
  readonly grid: boolean;
  readonly sound: boolean;
};
