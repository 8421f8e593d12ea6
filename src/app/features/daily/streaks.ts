// The days on which a daily game was played, as runs: pairs of a first day and a last, with the latest to have
// changed first. A streak is the run that a day lies in, so a day that a wrong clock makes up harms no other.
import { noteOf, raiseNote, sectionOf, setSection } from "../../saves/store";

/** Each day of a wrong clock may begin a run. The oldest gives way. */
export const MOST_RUNS = 16;

const storedRuns = (): ArrayLike<number> => sectionOf("daily:runs") || [];

/** The longest run that there would be around a day, once that had been played. */
function runAround(day: number, runs: ArrayLike<number>): number[] {
  let first = day;
  let last = day;
  for (let at = 0; at < runs.length; at += 2) {
    const touches = runs[at] <= last + 1 && runs[at + 1] >= first - 1;
    if (touches && (runs[at] < first || runs[at + 1] > last)) {
      first = Math.min(first, runs[at]);
      last = Math.max(last, runs[at + 1]);
      // It may now touch one that it has passed.
      at = -2;
    }
  }
  return [first, last];
}

function isPlayed(day: number, runs: ArrayLike<number>): boolean {
  for (let at = 0; at < runs.length; at += 2)
    if (runs[at] <= day && day <= runs[at + 1]) return true;
  return false;
}

export const isPlayedOn = (day: number): boolean => isPlayed(day, storedRuns());

/** Runs give way in time, so it is noted too. */
export function longestStreak(): number {
  const runs = storedRuns();
  let longest = noteOf("total:streak");
  for (let at = 0; at < runs.length; at += 2)
    longest = Math.max(longest, runs[at + 1] - runs[at] + 1);
  return longest;
}

/** A streak lasts until the end of the day after its latest game. */
export function streakOn(day: number, isInPlay?: boolean): number {
  const runs = storedRuns();
  return day - runAround(day, runs)[0] + +(isInPlay || isPlayed(day, runs));
}

export function markPlayed(day: number): void {
  const runs = storedRuns();
  if (isPlayed(day, runs)) return;
  const kept = runAround(day, runs);
  for (let at = 0; at < runs.length && kept.length < 2 * MOST_RUNS; at += 2)
    if (runs[at] < kept[0] || runs[at] > kept[1]) kept.push(runs[at], runs[at + 1]);
  raiseNote("total:streak", Math.max(longestStreak(), kept[1] - kept[0] + 1));
  setSection("daily:runs", new Uint32Array(kept));
}
