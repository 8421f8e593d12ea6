// What the build gives to the drivers, as it gives src/app/given.d.ts to the game.

/** To the diy board: its pins by their names, from flash.config.json. */
declare const wiring: Readonly<import("./wiring").Wiring>;

/** To check.ts. */
declare const expected: {
  /** The files that come from the same build as this one, and their fingerprint. */
  names: string[];
  fingerprint: number;
  levelsVersion: number;
  leastLevels: number;
  hasQuest: boolean;
  /** Whether the firmware itself has a screen to complain on. */
  hasScreen: boolean;
};
