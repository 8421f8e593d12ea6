// Reruns a replay on the engine alone.
import { game, type Setup } from "../../../src/engine/game";
import { loadRule, longestStart, newGame, stepGame } from "../../../src/engine/lifecycle";
import { isCampaign, isOpen, Levels } from "../../../src/engine/mode";
import { fitsTwo } from "../../../src/engine/packed-levels";
import { startRound } from "../../../src/engine/round";
import { turn } from "../../../src/engine/steering";
import { UserError, within } from "../errors";
import { isPuzzle } from "../level/format";
import { packLevels } from "../level/pack";
import { parseLevel } from "../level/parse";
import { levelsKindOf, MODE_NAMES } from "../names";
import { levelsFileOf, type Files } from "../storage";
import { OUTCOMES, turnsOf, type Replay } from "./format";

export interface Result {
  ticks: number;
  score: number;
  outcome: (typeof OUTCOMES)[number];
}

const parsedLevels = ({ arena }: Replay) =>
  arena.levels.map((text, i) => within(`level ${i + 1} of the replay`, () => parseLevel(text)));

/** The replay's levels, packed as a campaign of their own. */
export function levelsOf(replay: Replay): Uint8Array {
  return packLevels(parsedLevels(replay), [], replay.arena.foodAnywhere);
}

/** The files that a board must hold in place of its own, to play the replay. */
export function filesFor(replay: Replay): Files {
  return replay.arena.levels.length ? { [levelsFileOf(replay.mode)]: levelsOf(replay) } : {};
}

export function setupOf(replay: Replay): Setup {
  const { mode, seed, settings, arena } = replay;
  const kind = levelsKindOf(replay.mode);
  const { speed, grace, length, rival, side } = settings;
  const level =
    kind === Levels.Stages
      ? settings.stage
      : kind === Levels.Arenas
        ? Math.min(arena.levels.length, 1)
        : 1;
  return {
    mode: MODE_NAMES.indexOf(mode),
    seed,
    speed,
    length,
    level,
    grace,
    rival,
    side,
    columns: arena.columns,
    rows: arena.rows,
    bigColumns: arena.big?.columns ?? 0,
    bigRows: arena.big?.rows ?? 0,
    day: replay.day ?? 0,
  };
}

export function currentResult(): Result {
  return {
    ticks: game.tick,
    score: game.score,
    outcome: game.over ? OUTCOMES[game.outcome] : null,
  };
}

/** Throws if the replay makes no sense, or does not end as it says that it did. */
export function runReplay(replay: Replay): Result {
  const setup = setupOf(replay);
  const kind = levelsKindOf(replay.mode);
  const levels = levelsOf(replay);
  if (isCampaign(kind) && !replay.arena.levels.length)
    throw new UserError(`a replay of ${replay.mode} needs its levels`);
  if (parsedLevels(replay).some((level) => isPuzzle(level) !== (kind === Levels.Puzzles)))
    throw new UserError(`a level of the replay is not one for ${replay.mode}`);
  if (kind === Levels.Arenas ? !fitsTwo(levels, setup.level) : setup.side)
    throw new UserError("the replay has no second snake");
  if (setup.bigColumns && !isOpen(kind, setup.level))
    throw new UserError(`this game of ${replay.mode} cannot have large cells`);
  if (setup.length > longestStart(setup, levels))
    throw new UserError("the snake is longer than the arena");
  newGame(setup, levels);
  loadRule();
  const turns = turnsOf(replay);
  while (game.tick < replay.ticks && !game.over) {
    if (game.outcome) startRound();
    for (const { player, way } of turns.get(game.tick) ?? []) {
      if (!game.snakes[player]) throw new UserError("the replay has no second snake");
      if (!turn(game.snakes[player], way) && game.mode.thinking)
        throw new UserError(`move ${game.tick + 1} is blocked`);
    }
    if (game.mode.thinking && !turns.has(game.tick))
      throw new UserError(`move ${game.tick + 1} is missing`);
    if (game.waiting) throw new UserError(`no turn starts the round at tick ${game.tick}`);
    stepGame();
  }
  const result = currentResult();
  const claimed = replay.result && { ticks: replay.ticks, ...replay.result };
  if (claimed && describeResult(claimed) !== describeResult(result))
    throw new UserError(
      `the replay says ${describeResult(claimed)}, but plays to ${describeResult(result)}`,
    );
  return result;
}

export function describeResult({ ticks, score, outcome }: Result): string {
  return `score ${score}, ${ticks} ticks, outcome ${outcome ?? "unfinished"}`;
}

/** Reruns it, and says how it ended. */
export function describeReplay(game: Replay): string {
  const cut = game.result
    ? ""
    : "\nThe game outgrew the device's buffer, so this is only its start.";
  const date = game.day && new Date(game.day * 86_400_000).toISOString().split("T")[0];
  return `${game.mode}${date ? `, the daily game of ${date}` : ""}: ${describeResult(runReplay(game))}${cut}`;
}
