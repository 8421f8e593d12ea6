import { arena, beside, cellAt, columnOf, rowOf, setCell } from "../arena";
import { addSnake, facing, grow } from "../body";
import { game, News, Outcome } from "../game";
import { keepList, Levels, type Mode } from "../mode";
import { move } from "../move";
import { random } from "../random";
import { endRound, loseLife } from "../round";
import { moveAlone } from "../solo";
import { takeTurn } from "../steering";
import { Tile } from "../tile";
import { cellIn, opposite, poseOf, Turn, turned, Way, wayIn, WAYS, type Pose } from "../way";

/** Cells from one junction to the next. */
const PITCH = 3;
const WIDTH = 6 * PITCH + 1;
const HEIGHT = 4 * PITCH + 1;
export const MAX_ENEMIES = 8;
/** The junctions where the enemies start. */
const START_COLUMNS = [1, 5, 1, 5, 1, 5, 2, 4];
const START_ROWS = [1, 3, 3, 1, 2, 2, 1, 3];
const POINTS = 10;

export const huntState = { enemies: [] as Pose[] };

export function hunt(): Mode {
  return {
    name: "Hunt",
    summary: "Meet head-on",
    picture: "E",
    lesson: ["Head-on, you win.", "Any other touch kills"],
    lessonPictures: ["###* >>0E #### ####", "#E#X >>>0 #.## #.##"],
    width: WIDTH,
    height: HEIGHT,
    levels: Levels.Stages,
    lives: 3,
    begin,
    rule,
    status: () => "Stage " + game.stage,
    tally: (stage) => "Foes +" + POINTS * Math.min(stage, MAX_ENEMIES),
    fields(keep) {
      huntState.enemies = keepList(keep, huntState.enemies);
    },
    enemies: () => huntState.enemies,
  };
}

function begin(): void {
  const cleared = game.outcome === Outcome.Won;
  if (cleared) game.stage++;
  const row = new Uint8Array(WIDTH).fill(Tile.Wall);
  for (let x = 0; x < WIDTH; x += PITCH) row[x] = Tile.Floor;
  for (let y = 0; y < HEIGHT; y++) if (y % PITCH) arena.cells.set(row, cellAt(0, y));
  // The snake keeps its length from stage to stage, and the survivors stay after a lost life.
  const length = cleared ? game.player.length : game.setup.length;
  addSnake(poseOf(cellAt(3 * PITCH, 2 * PITCH), Way.Right), length);
  const count = huntState.enemies.length || Math.min(game.stage, MAX_ENEMIES);
  for (let i = 0; i < count; i++) {
    const cell = cellAt(START_COLUMNS[i] * PITCH, START_ROWS[i] * PITCH);
    arena.cells[cell] = Tile.Enemy;
    huntState.enemies[i] = poseOf(cell, random(WAYS));
  }
}

function rule(): () => void {
  return step;
}

function step(): void {
  const snake = game.player;
  liftEnemies();
  if (snake.turns && isJunction(snake.head)) takeTurn(snake);
  move(moveOrWait, snake);
  // Enemies start on junctions and never stop, so they all reach the next one together.
  if (isJunction(cellIn(huntState.enemies[0]))) turnEnemies();
  moveEnemies();
  if (!huntState.enemies.length) endRound(Outcome.Won, true);
}

const isJunction = (cell: number) => !(columnOf(cell) % PITCH) && !(rowOf(cell) % PITCH);
const facesEdge = (cell: number, way: Way) => arena.cells[beside(cell, way)] === Tile.Rim;

/** At the edge, the snake waits to be turned. */
function moveOrWait(): void {
  if (!facesEdge(game.player.head, game.player.heading)) moveAlone();
}

/** The snake moves over an arena with no enemies on it. What it has met is settled as they land. */
function liftEnemies(): void {
  for (let i = huntState.enemies.length; i--;) setCell(cellIn(huntState.enemies[i]), Tile.Floor);
}

/** Left, straight on or right, drawn again if that would leave the lattice. */
function turnEnemies(): void {
  const { enemies } = huntState;
  for (let i = enemies.length; i--;) {
    const cell = cellIn(enemies[i]);
    let way: Way;
    do way = turned(wayIn(enemies[i]), Turn.Left + random(3));
    while (facesEdge(cell, way));
    enemies[i] = poseOf(cell, way);
  }
}

function moveEnemies(): void {
  const { enemies } = huntState;
  for (let i = enemies.length; i--;) {
    const cell = cellIn((enemies[i] += arena.steps[wayIn(enemies[i])] * WAYS));
    if (arena.cells[cell] > Tile.Rim) meetSnake(i, cell, wayIn(enemies[i]));
    else setCell(cell, Tile.Enemy);
  }
}

/** An enemy has stepped onto the snake. One that swapped cells with the head has come onto the neck. */
function meetSnake(index: number, cell: number, way: Way): void {
  const snake = game.player;
  const from = beside(cell, opposite(way));
  const isHeadOn = opposite(way) === facing(snake) && (cell === snake.head || from === snake.head);
  if (snake.alive && isHeadOn) {
    huntState.enemies.splice(index, 1);
    game.score += POINTS;
    game.news |= News.Ate;
    grow(snake);
  } else {
    huntState.enemies[index] = poseOf(from, way);
    if (!arena.cells[from]) setCell(from, Tile.Enemy);
    if (snake.alive) loseLife(Outcome.Enemy);
  }
}
