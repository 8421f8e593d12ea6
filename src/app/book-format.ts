// The book holds what a player has achieved, apart from the save, so a board without it leaves it alone.
// It is 32-bit words: the first three of a save, and then pairs of a key and a value.

export const BOOK_VERSION = 1;
/** It takes turns between this slot and the next. */
export const BOOK_SLOT = 2;

/** Every key is larger than any value, so a native search finds one. They are part of the format. */
export const enum Entry {
  Games = 0x40000000,
  Foods,
  Longest,
  /** How many days' games have been played. The latest DAYS_KEPT of them follow, in a ring. */
  DaysPlayed,
  RecentDay,
  /** Plus 64 times the mode, plus the level. */
  Stars = 0x40000100,
  /** Plus the day. Its value is the streak as of that day times DAY_SCORES, plus the best score. */
  Day = 0x40100000,
  /** See `recordKey`. */
  Record = 0x44000000,
}

export const DAYS_KEPT = 4;
export const DAY_SCORES = 0x10000;

/** An arena is a built-in level's number; or one of these, plus its size or its checksum. */
export const enum Arena {
  Open = 0x10000,
  Own = 0x200000,
}

export const recordKey = (mode: number, arena: number, speed: number): number =>
  Entry.Record + (mode << 26) + (arena << 4) + speed;
export const modeIn = (key: number): number => (key - Entry.Record) >> 26;
export const arenaIn = (key: number): number => (key >> 4) % (2 * Arena.Own);
export const speedIn = (key: number): number => key & 15;
