import { z } from "zod";
import { UserError } from "../errors";
import { parseVersioned } from "../json";
import { LIMITS } from "../level/format";
import { MODE_NAMES } from "../names";

/** Version 2 adds `arena.big`, `day` and Quest. Version 3 adds `arena.foodAnywhere`, which was always so in version 1. */
export const REPLAY_VERSION = 3;
export const REPLAY_LIMITS = { bytes: 256 * 1024, ticks: 200_000, side: 64 };

/** In the order of the engine's Way and Outcome. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export const OUTCOMES = [null, "wall", "self", "enemy", "rival", "time", "won"] as const;

const whole = (least: number, most: number) => z.int().min(least).max(most);

const REPLAY = z.strictObject({
  format: z.literal("adder-replay"),
  version: whole(1, REPLAY_VERSION),
  board: z.string().max(40),
  mode: z.enum(MODE_NAMES),
  arena: z.strictObject({
    /** The size of Wrap on that board. */
    columns: whole(8, REPLAY_LIMITS.side),
    rows: whole(8, REPLAY_LIMITS.side),
    /** The arena of large cells, if the game was played in one. */
    big: z
      .strictObject({ columns: whole(10, REPLAY_LIMITS.side), rows: whole(6, REPLAY_LIMITS.side) })
      .optional(),
    /** The levels that the game played, in order, as level files. */
    levels: z.array(z.string().max(LIMITS.bytes)).max(LIMITS.campaign),
    /** Food could lie on their blind cells too. */
    foodAnywhere: z.literal(true).optional(),
  }),
  settings: z.strictObject({
    speed: whole(0, 9),
    grace: whole(0, 1),
    length: whole(0, 4096),
    /** Hunt's first stage. */
    stage: whole(1, 8),
    rival: whole(0, 3),
    side: whole(0, 1),
  }),
  /** If it was the daily game: the days from the start of 1970. */
  day: whole(1, 1_000_000).optional(),
  seed: whole(0, 2 ** 32 - 1),
  /** Each is the ticks since the last, then u, r, d or l: a capital for the second snake. */
  turns: z.string().regex(/^(\d{1,6}[urdlURDL] ?)*$/, "expected turns such as 0r 12d 3l"),
  ticks: whole(0, REPLAY_LIMITS.ticks),
  /** How it stood at the end. Null if the game outgrew the device's buffer, and this is only its start. */
  result: z.strictObject({ score: whole(0, 2 ** 32), outcome: z.literal(OUTCOMES) }).nullable(),
});

export type Replay = z.infer<typeof REPLAY>;

export interface Turn {
  /** How many ticks had passed. */
  tick: number;
  player: number;
  way: number;
}

const LETTERS = "urdlURDL";

export function formatTurns(turns: Turn[]): string {
  return turns
    .map(
      ({ tick, player, way }, i) =>
        `${tick - (turns[i - 1]?.tick ?? 0)}${LETTERS[player * 4 + way]}`,
    )
    .join(" ");
}

/** A replay's turns, by tick. */
export function turnsOf(replay: Replay): Map<number, Turn[]> {
  const turns = new Map<number, Turn[]>();
  let tick = 0;
  for (const [, gap, letter] of replay.turns.matchAll(/(\d+)(\w)/g)) {
    tick += +gap;
    const code = LETTERS.indexOf(letter);
    if (!turns.has(tick)) turns.set(tick, []);
    turns.get(tick)!.push({ tick, player: code >> 2, way: code & 3 });
  }
  return turns;
}

export function parseReplay(file: Uint8Array | string): Replay {
  if (file.length > REPLAY_LIMITS.bytes)
    throw new UserError(`a replay may be at most ${REPLAY_LIMITS.bytes / 1024} kB`);
  const replay = parseVersioned(file, "replay", REPLAY_VERSION, REPLAY);
  if (replay.version === 1 && replay.arena.levels.length) replay.arena.foodAnywhere = true;
  return { ...replay, version: REPLAY_VERSION };
}

export function formatReplay(replay: Replay): string {
  return JSON.stringify(replay, null, 2) + "\n";
}
