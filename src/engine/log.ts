// The turns of a game, one byte each: ticks since the last entry (5 bits), the snake (1), the way (2).
import { game } from "./game";
import type { Snake } from "./snake";
import { WAY_BITS, WAYS, type Way } from "./way";

export const enum Log {
  /** The most bytes that any board keeps. */
  Most = 12288,
  /** An entry with this gap holds no turn: it only lets the ticks pass. */
  LongGap = 31,
}

export const log = {
  /** What this board can afford. Past that the game goes on, unrecorded. */
  size: Log.Most as number,
  entries: new Uint8Array(0),
  /** It stops at one more than there is room for. */
  count: 0,
  /** The tick of the last entry. */
  tick: 0,
};

const turnOf = (snake: number, way: Way) => snake * WAYS + way;
const entryOf = (gap: number, turn: number) => gap * (2 * WAYS) + turn;
export const gapIn = (entry: number): number => entry >> (WAY_BITS + 1);
export const snakeIn = (entry: number): number => (entry >> WAY_BITS) & 1;

export const isCutShort = (): boolean => log.count > log.entries.length;
export const loggedEntries = (): Uint8Array =>
  log.entries.subarray(0, Math.min(log.count, log.entries.length));

export function clearLog(): void {
  if (log.entries.length !== log.size) log.entries = new Uint8Array(log.size);
  log.count = log.tick = 0;
}

export function logTurn(snake: Snake, way: Way): void {
  const turn = turnOf(+(snake !== game.snakes[0]), way);
  let gap = game.tick - log.tick;
  for (; gap >= Log.LongGap && !isCutShort(); gap -= Log.LongGap)
    addEntry(entryOf(Log.LongGap, turn));
  addEntry(entryOf(gap, turn));
  log.tick = game.tick;
}

/** A typed array ignores a write past its end. */
function addEntry(entry: number): void {
  if (!isCutShort()) log.entries[log.count++] = entry;
}
