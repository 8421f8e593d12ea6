// The recorded play-through, as the compiler takes it. `npm run profile` records it.
import { readFileSync } from "node:fs";
import type { Profile } from "../compiler/placement/profile";
import { ownPath } from "../disk/paths";
import { PLAIN_TICK_MS, waitBudget } from "../targets/budgets";

export const PROFILE_PATH = ownPath("firmware/build/profile.json");

/** What the player is doing. The less time there is for it, the more each call in it counts. */
const MOMENTS = {
  launch: { ms: waitBudget("launch"), what: "the launch" },
  menu: { ms: waitBudget("menu"), what: "a move in a menu" },
  choose: { ms: waitBudget("choose"), what: "choosing a game" },
  turn: { ms: waitBudget("turn"), what: "a turn" },
  pause: { ms: waitBudget("pause"), what: "pausing" },
  puzzle: { ms: waitBudget("puzzle"), what: "a move of a puzzle" },
  undo: { ms: waitBudget("puzzle"), what: "an undo" },
  move: { ms: PLAIN_TICK_MS, what: "a plain move of Classic" },
  tick: { ms: waitBudget("late"), what: "a tick" },
  meal: { ms: 2 * waitBudget("late"), what: "a tick that eats" },
  linked: { ms: waitBudget("linked"), what: "a linked tick" },
  after: { ms: 2 * waitBudget("menuInAll"), what: "the work after a press" },
  other: { ms: 2 * waitBudget("launch"), what: "another change of screen" },
};
export type Moment = keyof typeof MOMENTS;

/** For each function and loop: how many times it runs in a moment of each kind, on average. */
export type Recording = Record<string, Partial<Record<Moment, number>>>;

export function readProfile(): Profile {
  const recording = JSON.parse(readFileSync(PROFILE_PATH, "utf8")) as Recording;
  const entries = Object.entries(recording).map(([label, counts]) => {
    const shares = (Object.entries(counts) as [Moment, number][])
      .map(([moment, count]) => {
        const { ms, what } = MOMENTS[moment];
        return {
          moment,
          runs: (count * MOMENTS.launch.ms) / ms,
          why: `it runs ${count}x in ${what}`,
        };
      })
      .sort((a, b) => b.runs - a.runs);
    const runs = shares.reduce((sum, share) => sum + share.runs, 0);
    const byMoment = Object.fromEntries(shares.map((share) => [share.moment, share.runs]));
    return [
      label,
      { runs, shares: byMoment, why: shares[0].why, atStart: !!counts.launch },
    ] as const;
  });
  return Object.fromEntries(entries);
}
