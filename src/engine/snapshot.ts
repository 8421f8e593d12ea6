// A game as a list of whole numbers, its cells and its log. The order is part of the save format.
import { openArena } from "./arena";
import { game, type Setup } from "./game";
import { setUp } from "./lifecycle";
import { Log } from "./log";
import { addSnake } from "./snake";

/** Room for the numbers of two snakes, or of one snake and eight enemies. */
export const SNAPSHOT_WORDS = 52;

export function snapshot(): number[] {
  const setup = game.setup;
  // prettier-ignore
  const numbers = [
    setup.mode, setup.seed, setup.speed, setup.length, setup.level, setup.grace, setup.rival,
    setup.side, setup.columns, setup.rows,
    game.width, game.height, +game.wraps, game.room, game.tick, game.random, game.period,
    game.score, game.lives, game.stage, game.left, game.food, game.bonus, game.bonusTicks,
    game.graceEnds, +game.waiting, game.outcome, +game.over, game.logged, game.loggedAt,
    game.wins[0], game.wins[1], game.snakes.length,
  ];
  for (const s of game.snakes)
    numbers.push(s.head * 4 + s.heading, s.length, s.tail, s.turns, s.growth, s.neck, +s.alive);
  return numbers.concat(game.enemies);
}

/** The reverse of `snapshot`. `bytes` holds the cells and then the log. */
export function restore(numbers: Uint32Array, bytes: Uint8Array): void {
  let at = 0;
  const next = () => numbers[at++];
  // prettier-ignore
  const setup: Setup = {
    mode: next(), seed: next(), speed: next(), length: next(), level: next(), grace: next(),
    rival: next(), side: next(), columns: next(), rows: next(),
  };
  setUp(setup);
  openArena(next(), next(), !!next());
  game.room = next();
  game.tick = next();
  game.random = next();
  game.period = next();
  game.score = next();
  game.lives = next();
  game.stage = next();
  game.left = next();
  game.food = next();
  game.bonus = next();
  game.bonusTicks = next();
  game.graceEnds = next();
  game.waiting = !!next();
  game.outcome = next();
  game.over = !!next();
  game.logged = next();
  game.loggedAt = next();
  game.wins = [next(), next()];
  game.snakes = [];
  for (let count = next(); count--;) {
    const snake = addSnake(next(), next());
    snake.tail = next();
    snake.turns = next();
    snake.growth = next();
    snake.neck = next();
    snake.alive = !!next();
  }
  game.enemies = [];
  while (numbers[at]) game.enemies.push(next());
  game.cells.set(bytes.subarray(0, game.cells.length));
  game.log.set(bytes.subarray(game.cells.length, game.cells.length + Log.Size));
}
