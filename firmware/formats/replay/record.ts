// Makes a replay of the engine's game, or of one in a device's save.
import { DAILY, dailyOf } from "../../../src/app/features/daily/calendar";
import { stageNow, unpackGame } from "../../../src/app/saves/game-section";
import { cellCount } from "../../../src/engine/arena";
import { game } from "../../../src/engine/game";
import { GameWord } from "../../../src/engine/game-words";
import { gapIn, isCutShort, Log, loggedEntries, snakeIn } from "../../../src/engine/log";
import { isCampaign, Levels, playsLevels } from "../../../src/engine/mode";
import { campaignLength, LevelFile, LEVELS_NAME } from "../../../src/engine/packed-levels";
import { wayIn } from "../../../src/engine/way";
import { crc32 } from "../crc";
import { UserError } from "../errors";
import { formatLevel } from "../level/format";
import { PACKED_VERSION } from "../level/pack";
import { unpackLevel } from "../level/unpack";
import { levelsKindOf, MODE_NAMES } from "../names";
import { contentsOf, MISWRITTEN } from "../saves";
import { levelsFileOf, type Files } from "../storage";
import { formatTurns, parseReplay, REPLAY_LIMITS, REPLAY_VERSION } from "./format";
import type { Replay, Turn } from "./format";
import { currentResult, runReplay } from "./run";

function loggedTurns(): Turn[] {
  if (game.mode.thinking)
    return Array.from(loggedEntries(), (entry, tick) => ({ tick, player: 0, way: wayIn(entry) }));
  const turns: Turn[] = [];
  let tick = 0;
  for (const entry of loggedEntries()) {
    tick += gapIn(entry);
    if (gapIn(entry) !== Log.LongGap)
      turns.push({ tick, player: snakeIn(entry), way: wayIn(entry) });
  }
  return turns;
}

const levelText = (number: number) =>
  formatLevel(unpackLevel(game.levels, number, game.mode.levels === Levels.Arenas));

/** Their numbers. */
function playedLevels(): number[] {
  const { level } = game.setup;
  if (game.mode.levels === Levels.Arenas || game.mode.thinking) return level ? [level] : [];
  if (!isCampaign(game.mode.levels)) return [];
  // One more than was reached, so that clearing the last of them is not taken for the campaign's end.
  const last = Math.max(Math.min(game.stage + 1, campaignLength(game.levels)), level);
  return Array.from({ length: last - level + 1 }, (_, i) => level + i);
}

/** The engine's game so far. The game cannot go on afterwards. */
export function recordReplay(board: string): Replay {
  const { mode, seed, speed, grace, length, level, rival, side, columns, rows } = game.setup;
  const { bigColumns, bigRows, day } = game.setup;
  const big = bigColumns ? { big: { columns: bigColumns, rows: bigRows } } : undefined;
  const { ticks, score, outcome } = currentResult();
  const stage = game.mode.levels === Levels.Stages ? level : 1;
  const turns = loggedTurns();
  const whole = !isCutShort() && ticks <= REPLAY_LIMITS.ticks;
  return {
    format: "adder-replay",
    version: REPLAY_VERSION,
    board,
    mode: MODE_NAMES[mode],
    arena: { columns, rows, ...big, levels: playedLevels().map(levelText) },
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

interface SavedGame {
  /** What it was chosen by: its mode's name, or "daily". */
  name: string;
  mode: string;
  words: Uint32Array;
}

/** Whether the engine can take it on. A replay is checked further by being played. */
function isInBounds(words: Uint32Array): boolean {
  const [columns, rows] = [words[GameWord.Width], words[GameWord.Height]];
  const bytes = 4 * (words.length - GameWord.Count - words[GameWord.OwnCount]);
  return (
    Math.max(columns, rows) <= REPLAY_LIMITS.side &&
    cellCount(columns, rows) <= words[GameWord.ByteCount] &&
    words[GameWord.ByteCount] <= bytes &&
    [1, 2].includes(words[GameWord.SnakeCount])
  );
}

/** Those that have had a move, and whose modes are known here. The latest comes first. */
function playedGames(files: Partial<Files>): SavedGame[] {
  return [...(contentsOf(files)?.sections ?? [])].flatMap(([tag, words]) => {
    const [, kept] = /^(?:game|replay):(.*)/.exec(tag) ?? [];
    const name = kept === "link" ? "duel" : kept;
    const mode = name === DAILY ? dailyOf(words[GameWord.Day]).mode : name;
    return MODE_NAMES.includes(mode) && words[GameWord.Tick] ? [{ name, mode, words }] : [];
  });
}

export const playedNames = (files: Partial<Files>): string[] => [
  ...new Set(playedGames(files).map(({ name }) => name)),
];

/** A device's last game, or its last of one mode or of "daily", from its saves and its levels. */
export function replayFromSaves(board: string, files: Partial<Files>, name?: string): Replay {
  const games = playedGames(files);
  const own = files[LEVELS_NAME];
  if (!own) throw new UserError("Adder is not installed on the device.");
  if (own[LevelFile.Version] > PACKED_VERSION)
    throw new UserError("The device has a newer Adder than this one.");
  const last = games.find((each) => !name || each.name === name);
  if (!last)
    throw new UserError(`No ${name ? `${name} ` : ""}game has been played on the device yet.`);

  const { mode, words } = last;
  if (!isInBounds(words)) throw new UserError(MISWRITTEN);
  const levels = files[levelsFileOf(mode)];
  if (!levels)
    throw new UserError(`The last game was of ${mode}, which is no longer on the device.`);
  const isInLevel = playsLevels(levelsKindOf(mode)) && words[GameWord.Stage];
  const stage = isInLevel ? stageNow(words, levels, crc32) : words[GameWord.Stage];
  if (isInLevel && !stage)
    throw new UserError("The level of the last game is no longer on the device.");
  unpackGame({ name: last.name, mode: MODE_NAMES.indexOf(mode), words, levels, stage });
  const replay = parseReplay(JSON.stringify(recordReplay(board)));
  // A game from before the device was updated may have had food on blind cells.
  const older: Replay = { ...replay, arena: { ...replay.arena, foodAnywhere: true } };
  return replay.arena.levels.length && !playsOut(replay) && playsOut(older) ? older : replay;
}
