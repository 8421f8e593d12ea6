// A game as words, in the places that slots.ts names, and then its cells and its log.
import { arena, openArena } from "./arena";
import { addSnake } from "./body";
import { game, type Setup } from "./game";
import { setUp } from "./lifecycle";
import { log } from "./log";
import { Slot, SnakeSlot, type Keep } from "./slots";
import { cellIn, poseOf, wayIn } from "./way";

function keepSetup(keep: Keep): Setup {
  const { setup } = game;
  return {
    mode: keep(Slot.Mode, setup.mode),
    seed: keep(Slot.Seed, setup.seed),
    speed: keep(Slot.Speed, setup.speed),
    length: keep(Slot.Length, setup.length),
    level: keep(Slot.Level, setup.level),
    grace: keep(Slot.Grace, setup.grace),
    rival: keep(Slot.Rival, setup.rival),
    side: keep(Slot.Side, setup.side),
    columns: keep(Slot.Columns, setup.columns),
    rows: keep(Slot.Rows, setup.rows),
    bigColumns: keep(Slot.BigColumns, setup.bigColumns),
    bigRows: keep(Slot.BigRows, setup.bigRows),
  };
}

function keepGame(keep: Keep): void {
  arena.width = keep(Slot.Width, arena.width);
  arena.height = keep(Slot.Height, arena.height);
  arena.wraps = !!keep(Slot.Wraps, +arena.wraps);
  arena.room = keep(Slot.Room, arena.room);
  game.tick = keep(Slot.Tick, game.tick);
  game.random = keep(Slot.Random, game.random);
  game.period = keep(Slot.Period, game.period);
  game.score = keep(Slot.Score, game.score);
  game.lives = keep(Slot.Lives, game.lives);
  game.stage = keep(Slot.Stage, game.stage);
  game.food = keep(Slot.Food, game.food);
  game.bonus = keep(Slot.Bonus, game.bonus);
  game.lastChance = keep(Slot.LastChance, game.lastChance);
  game.waiting = !!keep(Slot.Waiting, +game.waiting);
  game.outcome = keep(Slot.Outcome, game.outcome);
  game.over = !!keep(Slot.Over, +game.over);
  log.count = keep(Slot.LogCount, log.count);
  log.tick = keep(Slot.LogTick, log.tick);
  game.mode.fields?.(keep);

  const count = keep(Slot.SnakeCount, game.snakes.length);
  for (let index = 0; index < count; index++) {
    const snake = game.snakes[index] || addSnake(0, 0);
    const at = Slot.Snakes + index * SnakeSlot.Count;
    const pose = keep(at + SnakeSlot.Head, poseOf(snake.head, snake.heading));
    snake.head = cellIn(pose);
    snake.heading = wayIn(pose);
    snake.length = keep(at + SnakeSlot.Length, snake.length);
    snake.tail = keep(at + SnakeSlot.Tail, snake.tail);
    snake.turns = keep(at + SnakeSlot.Turns, snake.turns);
    snake.growth = keep(at + SnakeSlot.Growth, snake.growth);
    snake.neck = keep(at + SnakeSlot.Neck, snake.neck);
    snake.alive = !!keep(at + SnakeSlot.Alive, +snake.alive);
  }
}

/** Fills Slot.Count words, which must be 0. */
export function snapshot(words: Uint32Array): void {
  const store: Keep = (slot, value) => (words[slot] = value);
  keepSetup(store);
  keepGame(store);
}

/** The reverse of `snapshot`. `bytes` holds the cells and then the log. */
export function restore(words: Uint32Array, bytes: Uint8Array): void {
  const fetch: Keep = (slot) => words[slot];
  setUp(keepSetup(fetch));
  openArena(words[Slot.Width], words[Slot.Height], false);
  game.snakes = [];
  keepGame(fetch);
  const size = arena.cells.length;
  arena.cells.set(bytes.subarray(0, size));
  const entries = bytes.subarray(size, Math.min(size + log.size, bytes.length));
  // A log that another board cut short has a gap, and cannot go on.
  if (log.count > entries.length) log.entries = new Uint8Array(entries.length);
  log.entries.set(entries);
}
