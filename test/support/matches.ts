import type { Direction, State } from "../../src/adder";
import { STEPS } from "./device";

/**
 * Steers for the food without looking, and now and then at random, so that rounds soon end.
 * `random` gives numbers from 0 to 1.
 */
export function carelessTurn(
  { food, snakes }: State,
  side: number,
  random: () => number,
): Direction {
  const ways = Object.keys(STEPS) as Direction[];
  const [x, y] = snakes[side].head;
  const nearer = ways.filter(
    (way) => food && STEPS[way][0] * (food[0] - x) + STEPS[way][1] * (food[1] - y) > 0,
  );
  const choices = random() < 0.3 || !nearer.length ? ways : nearer;
  return choices[Math.floor(random() * choices.length)];
}

/** What both sides of a linked duel must agree on. */
export const shared = ({ tick, food, snakes }: State) => JSON.stringify({ tick, food, snakes });
