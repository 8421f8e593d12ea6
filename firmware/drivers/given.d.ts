// What the build gives to the drivers, as it gives src/app/given.d.ts to the game.

/** To the diy board: its pins by their names, from flash.config.json. */
declare const wiring: Readonly<import("./wiring").Wiring>;

/** Where each Part of the art starts in its file, and then where the last one ends. */
declare const artStarts: readonly number[];

/** To check.ts. */
declare const expected: {
  /** The files that come from the same build as this one, and their fingerprint. */
  names: string[];
  fingerprint: number;
  shortCampaign: number;
  readonly levelsVersion: number;
  leastLevels: number;
  /** The lengths of the files of levels as they were built: the shared one, and those of one campaign each. */
  levelsBytes: number;
  campaigns: { name: string; bytes: number; after: number }[];
  /** Whether the firmware itself has a screen to complain on. */
  hasScreen: boolean;
};
