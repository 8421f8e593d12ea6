/** What the build gives to check.ts. */
declare const expected: {
  /** The files that come from the same build as this one, and their fingerprint. */
  names: string[];
  fingerprint: number;
  levelsVersion: number;
  leastLevels: number;
};
