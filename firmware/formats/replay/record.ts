// Makes a replay of the engine's game, or of the one in a device's save.
import {
  bestSave,
  decodeGame,
  decodeProfile,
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
  LevelFlag,
  levelName,
  levels,
  LEVELS_NAME,
  openLevel,
  QUEST_NAME,
} from "../../../src/engine/packed-levels";
import { Slot } from "../../../src/engine/slots";
import { Tile } from "../../../src/engine/tile";
import { wayIn } from "../../../src/engine/way";
import { crc32 } from "../crc";
import { UserError } from "../errors";
import { formatLevel, PORTALS, STARTS } from "../level/format";
import { PACKED_VERSION } from "../level/pack";
import { MODE_NAMES } from "../names";
import { GAME_SLOTS } from "../storage";
import { formatTurns, REPLAY_LIMITS, REPLAY_VERSION, type Replay, type Turn } from "./format";
import { currentResult, runReplay } from "./run";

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
function levelText(number: number, both: boolean, file?: Uint8Array): string {
  game.stage = number;
  game.snakes = [];
  openLevel(both, file);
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
  const record = levelAt(number, file);
  return formatLevel({
    name: levelName(number, file),
    goal: record[Level.Goal],
    length: record[Level.Length],
    wrap: arena.wraps,
    rows,
  });
}

/** Their numbers. */
function playedLevels(file?: Uint8Array): number[] {
  const { level } = game.setup;
  if (game.mode.levels === Levels.Arenas) return level ? [level] : [];
  if (game.mode.levels !== Levels.Campaign && game.mode.levels !== Levels.Quest) return [];
  // One more than was reached, so that clearing the last of them is not taken for the campaign's end.
  const last = Math.max(Math.min(game.stage + 1, campaignLength(file)), level);
  return Array.from({ length: last - level + 1 }, (_, i) => level + i);
}

/** The engine's game so far. The game cannot go on afterwards. */
export function recordReplay(board: string, day = 0): Replay {
  const { mode, seed, speed, grace, length, level, rival, side, columns, rows } = game.setup;
  const { bigColumns, bigRows } = game.setup;
  const big = bigColumns ? { big: { columns: bigColumns, rows: bigRows } } : undefined;
  const { ticks, score, outcome } = currentResult();
  const stage = game.mode.levels === Levels.Stages ? level : 1;
  const turns = loggedTurns();
  const whole = !isCutShort() && ticks <= REPLAY_LIMITS.ticks;
  const file = game.mode.levels === Levels.Quest ? levels.quest : undefined;
  const played = playedLevels(file);
  const hasBlind = played.some((number) => levelAt(number, file)[Level.Flags] & LevelFlag.HasBlind);
  const both = game.mode.levels === Levels.Arenas;
  return {
    format: "adder-replay",
    version: big || day || file || hasBlind ? REPLAY_VERSION : 1,
    board,
    mode: MODE_NAMES[mode],
    arena: { columns, rows, ...big, levels: played.map((number) => levelText(number, both, file)) },
    settings: { speed, grace, length, stage, rival, side },
    ...(day && { day }),
    seed,
    turns: formatTurns(turns),
    ticks: whole ? ticks : (turns.at(-1)?.tick ?? 0),
    result: whole ? { score, outcome } : null,
  };
}

function playsOut(replay: Replay): boolean {
  try {
    return !!runReplay(replay);
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** The last game of a device, from its saves and its levels. */
export function replayFromSaves(
  board: string,
  files: Record<string, Uint8Array | undefined>,
): Replay {
  const packed = files[LEVELS_NAME];
  const save = bestSave(
    GAME_SLOTS.map((name) => files[name] && Uint8Array.from(files[name])),
    crc32,
  );
  if (
    (save && wordsOf(save)[Word.Version] > SAVE_VERSION) ||
    (packed && packed[LevelFile.Version] > PACKED_VERSION)
  )
    throw new UserError("The device has a newer Adder than this one.");
  if (!packed) throw new UserError("Adder is not installed on the device.");
  levels.file = packed;
  levels.quest = files[QUEST_NAME];
  const held = save && decodeProfile(save, crc32);
  if (held === Held.Game) decodeGame(save!, crc32);
  if (held === Held.LostLevel)
    throw new UserError("The level of the last game is no longer on the device.");
  if (!held || !game.tick) throw new UserError("No game has been played on the device yet.");
  if (game.mode.levels === Levels.Quest && !levels.quest)
    throw new UserError("The last game was of Quest, which is no longer on the device.");
  const replay = recordReplay(board, wordsOf(save)[Word.Game + Slot.Day]);
  // A game from before the device was updated may have had food on blind cells.
  const older = { ...replay, version: 1 };
  return replay.arena.levels.length && !playsOut(replay) && playsOut(older) ? older : replay;
}
