/** The words that every saved game starts with. They are part of the format. A mode's own state has no limit, and follows them. */
export const enum GameWord {
  /** How many words the mode's own state takes. */
  OwnCount,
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
  /** How many bytes the cells and the log take. */
  ByteCount,
  Food,
  Bonus,
  LastChance = 24,
  Waiting,
  Outcome,
  Over,
  LogCount,
  LogTick,
  SnakeCount = 32,
  /** The SnakeWords of one snake or two. */
  Snakes,
  Day = 48,
  BigColumns,
  BigRows,
  /** The checksum of the level that Stage names, if it names one. */
  LevelSum,
  Count,
}

export const enum SnakeWord {
  Head,
  Length,
  Tail,
  Turns,
  Growth,
  Neck,
  Alive,
  Count,
}
