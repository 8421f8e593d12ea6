import { DEFAULT_SPEED } from "../engine/speed";

/** Indexes into `profile`. They are part of the save format: use a spare one, never renumber. */
export const enum Pref {
  Speed,
  Controls,
  Look,
  Theme,
  Grid,
  Grace,
  Sound,
  Buzz,
  Light,
  /** The level of the next duel. */
  Arena,
  /** The furthest level of the campaign. */
  Reached,
  /** The checksum of the level that Arena names. */
  ArenaSum,
  /** One for each mode, with room for nine. */
  Record = 12,
  /** The furthest level of the second campaign, or 0. */
  QuestReached = 21,
  /** Whether an open arena has large cells. */
  Big,
  /** A bit for each mode that has been played. */
  Taught,
  Count,
}

export const enum Theme {
  Auto,
  Light,
  Dark,
}

/** The settings, the progress and the records. */
export const profile = new Uint32Array(Pref.Count);

/** Makes a profile of zeros that of a new player. */
export function useDefaults(fresh: Uint32Array): void {
  fresh[Pref.Speed] = DEFAULT_SPEED;
  fresh[Pref.Grace] = fresh[Pref.Sound] = fresh[Pref.Buzz] = fresh[Pref.Reached] = 1;
  fresh[Pref.Big] = 1;
}
