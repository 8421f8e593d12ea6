// Each daily game has three targets. They are shares of what a bot with a human's reaction scores in that kind of game.
import { dailyOf, kindOf } from "./calendar";
import { BOT_SCORES } from "./bot-scores";

/** By how many have been won. */
export const MEDALS = ["", "Bronze", "Silver", "Gold"];
export const MOST_MEDALS = 3;
/** For each, in hundredths. */
const SHARES = [0, 25, 55, 90];

export function targetOf(day: number, medal: number): number {
  const daily = dailyOf(day);
  const [score, step] = BOT_SCORES[kindOf(daily)]!;
  // Each takes at least one more food than the last.
  return step * Math.max(Math.floor((score * SHARES[medal]) / (100 * step) + 0.5), medal);
}

export function medalsFor(day: number, score: number): number {
  let won = 0;
  while (won < MOST_MEDALS && score >= targetOf(day, won + 1)) won++;
  return won;
}

/** What is left to aim for. */
export function nextMedal(day: number, best: number): string {
  const medal = medalsFor(day, best) + 1;
  return medal > MOST_MEDALS ? "Gold is yours" : MEDALS[medal] + " at " + targetOf(day, medal);
}
