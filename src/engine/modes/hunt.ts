import { atOnce, cellAt, setCell } from "../arena";
import { game, News, Outcome, type Mode } from "../game";
import { random } from "../random";
import { endRound, hearts, loseLife } from "../round";
import { addSnake, facing, grow } from "../snake";
import { moveWithCare } from "../solo";
import { takeTurn } from "../steering";
import { Tile, Way } from "../tile";

/** Cells from one junction to the next. */
const PITCH = 3;
const WIDTH = 6 * PITCH + 1;
const HEIGHT = 4 * PITCH + 1;
export const MAX_ENEMIES = 8;
/** The junctions where the enemies start, as digits: x, y, x, y... */
const STARTS = "1153135112522143";
const POINTS = 10;

export function hunt(): Mode {
  "lazy";
  return {
    name: "Hunt",
    about: "Meet them head-on",
    width: WIDTH,
    height: HEIGHT,
    lives: 3,
    begin,
    step: () => atOnce(step),
    status: () => "St " + game.stage + hearts(),
  };
}

function begin(): void {
  const cleared = game.outcome === Outcome.Won;
  if (cleared) game.stage++;
  // The snake keeps its length from stage to stage, and the survivors stay after a lost life.
  const length = cleared ? game.player.length : game.setup.length || undefined;
  game.left = game.left || Math.min(game.stage, MAX_ENEMIES);
  const row = new Uint8Array(WIDTH).fill(Tile.Wall);
  for (let x = 0; x < WIDTH; x += PITCH) row[x] = Tile.Floor;
  for (let y = 0; y < HEIGHT; y++) if (y % PITCH) game.cells.set(row, cellAt(0, y));
  addSnake(cellAt(3 * PITCH, 2 * PITCH) * 4 + Way.Right, length);
  for (let i = 0; i < game.left; i++) {
    const cell = cellAt(+STARTS[2 * i] * PITCH, +STARTS[2 * i + 1] * PITCH);
    game.cells[cell] = Tile.Enemy;
    game.enemies.push(cell * 4 + random(4));
  }
}

/** The enemies are lifted off the arena, the snake moves, and then each is put down one cell on. */
function step(): void {
  const snake = game.player;
  const from = snake.head;
  const enemies = game.enemies;
  // Enemies start on junctions and never stop, so they all reach the next one together.
  const turning = isJunction(enemies[0] >> 2);
  for (const enemy of enemies) setCell(enemy >> 2, Tile.Floor);
  if (snake.turns && isJunction(from)) takeTurn(snake);
  if (game.cells[from + game.steps[snake.heading]] !== Tile.Rim) moveWithCare();

  const headOn = snake.alive ? facing(snake) ^ 2 : -1;
  let touched = false;
  game.enemies = [];
  for (let enemy of enemies) {
    const cell = enemy >> 2;
    const way = turning ? wander(cell, enemy & 3) : enemy & 3;
    const next = cell + game.steps[way];
    if (way === headOn && (next === snake.head || cell === snake.head)) destroyEnemy();
    else {
      if (game.cells[next] >= Tile.Crash) touched = true;
      else enemy = next * 4 + way;
      if (!game.cells[enemy >> 2]) setCell(enemy >> 2, Tile.Enemy);
      game.enemies.push(enemy);
    }
  }
  if (touched && snake.alive) loseLife(Outcome.Enemy);
  if (!game.left) endRound(Outcome.Won, true);
}

function destroyEnemy(): void {
  grow(game.player);
  game.left--;
  game.score += POINTS;
  game.news |= News.Ate;
}

function isJunction(cell: number): boolean {
  return !((cell % game.stride) % PITCH) && ((cell / game.stride) | 0) % PITCH === 1;
}

/** Left, straight on or right, tried in a random order: the first that stays on the lattice. */
function wander(cell: number, way: Way): Way {
  const order = random(6);
  for (let i = order; ; i += order < 3 ? 1 : 2) {
    const turned = (way + 3 + (i % 3)) & 3;
    if (game.cells[cell + game.steps[turned]] !== Tile.Rim) return turned;
  }
}
