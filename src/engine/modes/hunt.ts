import { cellAt } from "../arena";
import { atOnce, changeCell } from "../changes";
import { game, News, Outcome } from "../game";
import { Levels, type Mode } from "../mode";
import { random } from "../random";
import { endRound, loseLife } from "../round";
import { addSnake, facing, glide, grow } from "../snake";
import { moveWithCare } from "../solo";
import { takeTurn } from "../steering";
import { Tile, Way } from "../tile";
import { hearts } from "./status";

/** Cells from one junction to the next. */
const PITCH = 3;
const WIDTH = 6 * PITCH + 1;
const HEIGHT = 4 * PITCH + 1;
export const MAX_ENEMIES = 8;
/** The junctions where the enemies start, as digits: x, y, x, y... */
const STARTS = "1153135112522143";
const POINTS = 10;

export function hunt(): Mode {
  "cold";
  return {
    name: "Hunt",
    about: "Meet them head-on",
    width: WIDTH,
    height: HEIGHT,
    levels: Levels.Stages,
    lives: 3,
    begin,
    rule,
    status: () => "Lv " + game.stage + hearts(),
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

function rule(): () => void {
  "cold";
  return () => atOnce(step);
}

function step(): void {
  "ram";
  const snake = game.player;
  liftEnemies();
  if (snake.turns && isJunction(snake.head)) takeTurn(snake);
  const cell = snake.head + game.steps[snake.heading];
  if (!game.cells[cell] && !snake.short) glide(snake, cell);
  else if (game.cells[cell] !== Tile.Rim) moveWithCare();
  // Enemies start on junctions and never stop, so they all reach the next one together.
  if (isJunction(game.enemies[0] >> 2)) turnEnemies();
  moveEnemies();
  if (!game.left) endRound(Outcome.Won, true);
}

function isJunction(cell: number): boolean {
  return !((cell % game.stride) % PITCH) && ((cell / game.stride) | 0) % PITCH === 1;
}

/** The snake moves over an arena with no enemies on it. What it has met is settled as they land. */
function liftEnemies(): void {
  "ram";
  for (let i = game.left; i--;) changeCell(game.enemies[i] >> 2, Tile.Floor);
}

/** Left, straight on or right, drawn again if that would leave the lattice. */
function turnEnemies(): void {
  "ram";
  for (let i = game.left, enemy, way; i--; game.enemies[i] = (enemy & ~3) | way) {
    enemy = game.enemies[i];
    do way = (enemy + 3 + random(3)) & 3;
    while (game.cells[(enemy >> 2) + game.steps[way]] === Tile.Rim);
  }
}

function moveEnemies(): void {
  "ram";
  for (let i = game.left, enemy, cell; i--;) {
    enemy = game.enemies[i] += game.steps[game.enemies[i] & 3] * 4;
    if (game.cells[(cell = enemy >> 2)] > Tile.Rim) meetSnake(i, cell, enemy & 3);
    else changeCell(cell, Tile.Enemy);
  }
}

/** An enemy has stepped onto the snake. One that swapped cells with the head has come onto the neck. */
function meetSnake(index: number, cell: number, way: Way): void {
  const snake = game.player;
  const from = cell - game.steps[way];
  if (snake.alive && (way ^ 2) === facing(snake) && (cell === snake.head || from === snake.head)) {
    game.enemies.splice(index, 1);
    game.left--;
    game.score += POINTS;
    game.news |= News.Ate;
    grow(snake);
  } else {
    game.enemies[index] = from * 4 + way;
    if (!game.cells[from]) changeCell(from, Tile.Enemy);
    if (snake.alive) loseLife(Outcome.Enemy);
  }
}
