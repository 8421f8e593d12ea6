// The game of each day. It must never change, or friends with different releases would play different ones.

/** The arena of large cells on every board that has the daily game. */
export const DAILY_COLUMNS = 14;
export const DAILY_ROWS = 13;

/** The name that it is kept and started by. */
export const DAILY = "daily";
const WRAP = "wrap";
const HUNT = "hunt";
export const DAILY_MODES = ["classic", WRAP, HUNT, "timed", "retro"];
const SLOWEST = 5;
const SPEEDS = 4;
const STAGES = 3;

export interface Daily {
  mode: string;
  seed: number;
  speed: number;
  level: number;
  big: boolean;
}

/** Games of one kind differ only in their seeds. */
export function kindOf({ mode, speed, level, big }: Daily): number {
  return 1000 * DAILY_MODES.indexOf(mode) + 100 * level + 10 * +big + speed;
}

/** Days count from 1970. The product fits a double, so V8 and Espruino agree on it. */
export function dailyOf(day: number): Daily {
  const seed = (day * 2654435761) % 4294967296;
  const dice = (seed / 65536) | 0;
  const mode = DAILY_MODES[day % DAILY_MODES.length];
  return {
    mode,
    seed,
    speed: SLOWEST + (dice % SPEEDS),
    level: mode === HUNT ? 1 + ((dice >> 2) % STAGES) : 1,
    // With small cells, Wrap is as large as the screen, and screens differ.
    big: mode === WRAP || (mode !== HUNT && !!(dice & SPEEDS)),
  };
}
