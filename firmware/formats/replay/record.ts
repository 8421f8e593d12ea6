// Makes a replay of the engine's game, or of the one in a device's save.
import {
  bestSave,
  decodeSave,
  Held,
  SAVE_VERSION,
  Word,
  wordsOf,
} from "../../../src/app/save-format";
import { arena, cellAt } from "../../../src/engine/arena";
import { game } from "../../../src/engine/game";
import { gapIn, isCutShort, Log, loggedEntries, snakeIn } from "../../../src/engine/log";
import { Levels } from "../../../src/engine/mode";
import {
  campaignLength,
  Level,
  levelAt,
  LevelFile,
  levelName,
  levels,
  openLevel,
} from "../../../src/engine/packed-levels";
import { Tile } from "../../../src/engine/tile";
import { wayIn } from "../../../src/engine/way";
import { crc32 } from "../crc";
import { UserError } from "../errors";
import { formatLevel, PORTALS, STARTS } from "../level/format";
import { PACKED_VERSION } from "../level/pack";
import { MODE_NAMES } from "../names";
import { formatTurns, REPLAY_LIMITS, REPLAY_VERSION, type Replay, type Turn } from "./format";
import { currentResult } from "./run";

function loggedTurns(): Turn[] {
  const turns: Turn[] = [];
  let tick = 0;
  for (const entry of loggedEntries()) {
    tick += gapIn(entry);
    if (gapIn(entry) !== Log.LongGap)
      turns.push({ tick, player: snakeIn(entry), way: wayIn(entry) });
  }
  return turns;
}

/** A packed level as text again. It lays the level out in the engine, in place of the game. */
function levelText(number: number, both: boolean): string {
  game.stage = number;
  game.snakes = [];
  openLevel(both);
  const letterOf = (tile: number) =>
    tile >= Tile.Head
      ? STARTS[wayIn(tile)]
      : tile >= Tile.Portal
        ? PORTALS[tile - Tile.Portal]
        : tile
          ? "#"
          : ".";
  const rows = Array.from({ length: arena.height }, (_, y) =>
    Array.from(arena.cells.subarray(cellAt(0, y), cellAt(arena.width, y)), letterOf).join(""),
  );
  const record = levelAt(number);
  return formatLevel({
    name: levelName(number),
    goal: record[Level.Goal],
    length: record[Level.Length],
    wrap: arena.wraps,
    rows,
  });
}

function playedLevels(): string[] {
  const { level } = game.setup;
  if (game.mode.levels === Levels.Arenas) return level ? [levelText(level, true)] : [];
  if (game.mode.levels !== Levels.Campaign) return [];
  // One more than was reached, so that clearing the last of them is not taken for the campaign's end.
  const last = Math.max(Math.min(game.stage + 1, campaignLength()), level);
  return Array.from({ length: last - level + 1 }, (_, i) => levelText(level + i, false));
}

/** The engine's game so far. The game cannot go on afterwards. */
export function recordReplay(board: string): Replay {
  const { mode, seed, speed, grace, length, level, rival, side, columns, rows } = game.setup;
  const { bigColumns, bigRows } = game.setup;
  const big = bigColumns ? { big: { columns: bigColumns, rows: bigRows } } : undefined;
  const { ticks, score, outcome } = currentResult();
  const stage = game.mode.levels === Levels.Stages ? level : 1;
  const turns = loggedTurns();
  const whole = !isCutShort() && ticks <= REPLAY_LIMITS.ticks;
  return {
    format: "adder-replay",
    version: big ? REPLAY_VERSION : 1,
    board,
    mode: MODE_NAMES[mode],
    arena: { columns, rows, ...big, levels: playedLevels() },
    settings: { speed, grace, length, stage, rival, side },
    seed,
    turns: formatTurns(turns),
    ticks: whole ? ticks : (turns.at(-1)?.tick ?? 0),
    result: whole ? { score, outcome } : null,
  };
}

/** The last game of a device, from its two save slots and its levels. */
export function replayFromSaves(
  board: string,
  slots: (Uint8Array | undefined)[],
  packed: Uint8Array | undefined,
): Replay {
  const save = bestSave(
    slots.map((slot) => slot && Uint8Array.from(slot)),
    crc32,
  );
  if (
    (save && wordsOf(save)[Word.Version] > SAVE_VERSION) ||
    (packed && packed[LevelFile.Version] > PACKED_VERSION)
  )
    throw new UserError("The device has a newer Adder than this one.");
  if (!packed) throw new UserError("Adder is not installed on the device.");
  levels.file = packed;
  const held = save && decodeSave(save, crc32);
  if (held === Held.LostLevel)
    throw new UserError("The level of the last game is no longer on the device.");
  if (!held || !game.tick) throw new UserError("No game has been played on the device yet.");
  return recordReplay(board);
}
