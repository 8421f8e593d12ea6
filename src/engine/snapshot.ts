// A game as words: those that game-words.ts names, then the mode's own, and then its cells and its log as bytes.
import { arena, openArena } from "./arena";
import { addSnake } from "./body";
import { game, type Setup } from "./game";
import { GameWord, SnakeWord } from "./game-words";
import { setUp } from "./lifecycle";
import { log, loggedEntries } from "./log";
import { cellIn, poseOf, wayIn } from "./way";

/** As `Keep`, for a field that has a place of its own. */
type KeepAt = (word: number, value: number) => number;

function keepSetup(keep: KeepAt, mode: number): Setup {
  const { setup } = game;
  return {
    mode,
    seed: keep(GameWord.Seed, setup.seed),
    speed: keep(GameWord.Speed, setup.speed),
    length: keep(GameWord.Length, setup.length),
    level: keep(GameWord.Level, setup.level),
    grace: keep(GameWord.Grace, setup.grace),
    rival: keep(GameWord.Rival, setup.rival),
    side: keep(GameWord.Side, setup.side),
    columns: keep(GameWord.Columns, setup.columns),
    rows: keep(GameWord.Rows, setup.rows),
    bigColumns: keep(GameWord.BigColumns, setup.bigColumns),
    bigRows: keep(GameWord.BigRows, setup.bigRows),
    day: keep(GameWord.Day, setup.day),
  };
}

function keepGame(keep: KeepAt): void {
  arena.width = keep(GameWord.Width, arena.width);
  arena.height = keep(GameWord.Height, arena.height);
  arena.wraps = !!keep(GameWord.Wraps, +arena.wraps);
  arena.room = keep(GameWord.Room, arena.room);
  game.tick = keep(GameWord.Tick, game.tick);
  game.random = keep(GameWord.Random, game.random);
  game.period = keep(GameWord.Period, game.period);
  game.score = keep(GameWord.Score, game.score);
  game.lives = keep(GameWord.Lives, game.lives);
  game.stage = keep(GameWord.Stage, game.stage);
  game.food = keep(GameWord.Food, game.food);
  game.bonus = keep(GameWord.Bonus, game.bonus);
  game.lastChance = keep(GameWord.LastChance, game.lastChance);
  game.waiting = !!keep(GameWord.Waiting, +game.waiting);
  game.outcome = keep(GameWord.Outcome, game.outcome);
  game.over = !!keep(GameWord.Over, +game.over);
  log.count = keep(GameWord.LogCount, log.count);
  log.tick = keep(GameWord.LogTick, log.tick);

  const count = keep(GameWord.SnakeCount, game.snakes.length);
  for (let index = 0; index < count; index++) {
    const snake = game.snakes[index] || addSnake(0, 0);
    const at = GameWord.Snakes + index * SnakeWord.Count;
    const pose = keep(at + SnakeWord.Head, poseOf(snake.head, snake.heading));
    snake.head = cellIn(pose);
    snake.heading = wayIn(pose);
    snake.length = keep(at + SnakeWord.Length, snake.length);
    snake.tail = keep(at + SnakeWord.Tail, snake.tail);
    snake.turns = keep(at + SnakeWord.Turns, snake.turns);
    snake.growth = keep(at + SnakeWord.Growth, snake.growth);
    snake.neck = keep(at + SnakeWord.Neck, snake.neck);
    snake.alive = !!keep(at + SnakeWord.Alive, +snake.alive);
  }
}

/** The named words, the mode's own, and room for so many bytes. */
export function joinWords(named: Uint32Array, own: number[], byteCount: number): Uint32Array {
  const words = new Uint32Array(GameWord.Count + own.length + ((byteCount + 3) >> 2));
  words.set(named);
  words.set(own, GameWord.Count);
  words[GameWord.OwnCount] = own.length;
  words[GameWord.ByteCount] = byteCount;
  return words;
}

export function bytesIn(words: Uint32Array): Uint8Array {
  const start = 4 * (GameWord.Count + words[GameWord.OwnCount]);
  return new Uint8Array(words.buffer, start, words[GameWord.ByteCount]);
}

export function snapshot(): Uint32Array {
  const named = new Uint32Array(GameWord.Count);
  const own: number[] = [];
  const store: KeepAt = (word, value) => (named[word] = value);
  keepSetup(store, 0);
  keepGame(store);
  game.mode.fields?.((value) => (own[own.length] = value));
  const entries = loggedEntries();
  const words = joinWords(named, own, arena.cells.length + entries.length);
  const bytes = bytesIn(words);
  bytes.set(arena.cells);
  bytes.set(entries, arena.cells.length);
  return words;
}

/** The reverse of `snapshot`. A field that the mode has gained since then is 0. */
export function restore(words: Uint32Array, mode: number, levels: Uint8Array): void {
  const fetch: KeepAt = (word) => words[word];
  let nth = 0;
  setUp(keepSetup(fetch, mode), levels);
  openArena(words[GameWord.Width], words[GameWord.Height], false);
  game.snakes = [];
  keepGame(fetch);
  game.mode.fields?.(() => (nth < words[GameWord.OwnCount] ? words[GameWord.Count + nth++] : 0));
  const bytes = bytesIn(words);
  const size = arena.cells.length;
  arena.cells.set(bytes.subarray(0, size));
  const entries = bytes.subarray(size, Math.min(size + log.size, bytes.length));
  // A log that another board cut short has a gap, and cannot go on.
  if (log.count > entries.length) log.entries = new Uint8Array(entries.length);
  log.entries.set(entries);
}
