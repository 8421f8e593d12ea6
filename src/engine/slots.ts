/** The words of a game in a save. They are part of the format: use a spare one, never renumber. */
export const enum Slot {
  Mode,
  Seed,
  Speed,
  Length,
  Level,
  Grace,
  Rival,
  Side,
  Columns,
  Rows,
  Width,
  Height,
  Wraps,
  Room,
  Tick,
  Random,
  Period,
  Score,
  Lives,
  Stage,
  /** OwnA to OwnD are for the mode's own state. A campaign leaves the last two to its stars. */
  OwnA,
  Food,
  Bonus,
  OwnB,
  LastChance,
  Waiting,
  Outcome,
  Over,
  LogCount,
  LogTick,
  OwnC,
  OwnD,
  SnakeCount,
  /** A SnakeSlot each, for one snake or two. */
  Snakes,
  /** A mode with one snake has eight more for itself. */
  OwnList = 40,
  /** The day of a daily game, or 0. */
  Day = 48,
  BigColumns,
  BigRows,
  /** The checksum of the level that Stage names, if it names one. */
  LevelSum,
  Count,
}

export const enum SnakeSlot {
  Head,
  Length,
  Tail,
  Turns,
  Growth,
  Neck,
  Alive,
  Count,
}

/**
 * One field on its way to or from a save, written as `field = keep(slot, field)`. In saving it stores
 * the value and gives it back. In restoring it gives what was stored. So one list serves for both.
 */
export type Keep = (slot: number, value: number) => number;
