// The daily game. Each of the last few days that were played has an entry of its own, and a streak
// follows from the day before. So a day that a wrong clock makes up harms no other.
import { dailyOf } from "../engine/daily";
import type { Setup } from "../engine/game";
import { entry, setEntry } from "./book";
import { DAY_SCORES, DAYS_KEPT, Entry } from "./book-format";
import { chooseCells, setupFor } from "./setups";

/** The day that the game belongs to, or 0 if it is an ordinary one. */
export const daily = { day: 0 };

export const isDaily = (): boolean => carried.daily && !!daily.day;

/** A clock that was never set may be before the first day. */
export const today = (): number => Math.max(board.system.today(), 1);

export function dailySetup(day: number): Setup {
  const { mode, seed, speed, level, big } = dailyOf(day);
  const setup = setupFor(mode, level);
  setup.seed = seed;
  setup.speed = speed;
  setup.grace = 1;
  chooseCells(setup, big);
  return setup;
}

export const bestOn = (day: number): number => entry(Entry.Day + day) % DAY_SCORES;
const streakTo = (day: number) => (entry(Entry.Day + day) / DAY_SCORES) | 0;

/** A streak lasts until the end of the day after its latest game. */
export const streakOn = (day: number): number => streakTo(day) || streakTo(day - 1);

/** Returns whether the score is the day's best. */
export function countDaily(score: number): boolean {
  const { day } = daily;
  const best = bestOn(day);
  const streak = streakTo(day) || streakTo(day - 1) + 1;
  const key = Entry.Day + day;
  setEntry(key, streak * DAY_SCORES + Math.max(best, score), entry(key) ? key : makeRoom(day));
  return score > best;
}

/** Gives the key of the entry that a new day is to replace. */
function makeRoom(day: number): number {
  const played = entry(Entry.DaysPlayed);
  const place = Entry.RecentDay + (played % DAYS_KEPT);
  const oldest = entry(place);
  setEntry(Entry.DaysPlayed, played + 1);
  setEntry(place, day);
  return Entry.Day + oldest;
}
