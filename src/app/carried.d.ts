/**
 * What this build carries: see "modes" and "features" in docs/flashing.md. The build knows each of
 * these, so it drops the code behind any that is false.
 */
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
