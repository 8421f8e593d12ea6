import { ahead } from "./arena";
import { setCell } from "./changes";
import { game, Outcome, type Snake } from "./game";
import { Tile, Way } from "./tile";

/** Adds a snake coiled on `start`, which is 4 * its cell + its way. */
export function addSnake(start: number, length = 3): Snake {
  const cell = start >> 2;
  // The player's own snake wears the first skin, whichever side it plays.
  const skin = game.snakes.length ^ game.setup.side;
  const snake: Snake = {
    turns: 0,
    head: cell,
    heading: start & 3,
    tail: cell,
    short: true,
    growth: length - 1,
    neck: Tile.Body + 16 * skin,
    skin: Tile.Body + 16 * skin,
    face: Tile.Head + 4 * skin,
    length,
    alive: true,
    next: 0,
  };
  game.cells[cell] = snake.face + snake.heading;
  game.snakes.push(snake);
  if (!skin) game.player = snake;
  return snake;
}

export function facing(snake: Snake): Way {
  return game.cells[snake.head] & 3;
}

export function otherSnake(snake: Snake): Snake | undefined {
  return game.snakes[+(game.snakes[0] === snake)];
}

/** A snake that started coiled may already be as long as the arena. */
export function grow(snake: Snake): void {
  if (snake.length < game.room) {
    snake.growth++;
    snake.length++;
  }
}

/** What would kill the snake in `cell`. A tail is safe if it is about to leave. */
export function hazard(snake: Snake, cell: number): Outcome {
  const tile = game.cells[cell];
  if (tile < Tile.Wall) return Outcome.None;
  if (tile <= Tile.Rim) return Outcome.Wall;
  const owner = ((tile - snake.skin) >> 4 && otherSnake(snake)) || snake;
  const leaving = cell === owner.tail && cell !== owner.head && !owner.growth;
  if (leaving && owner.next !== game.food) return Outcome.None;
  return owner === snake ? Outcome.Self : Outcome.Rival;
}

/** A plain move: onto the floor, by a snake whose head, neck and tail are three cells. */
export function glide(snake: Snake, cell: number): void {
  "ram";
  leave(snake);
  enter(snake, cell);
}

/** The first half of any move: the head's cell becomes the neck, and the tail follows. */
export function leave(snake: Snake): void {
  const head = snake.head;
  setCell(head, snake.neck + (game.cells[head] & 3) * 4 + snake.heading);
  if (snake.growth) uncoil(snake);
  else {
    const tail = snake.tail;
    const way = game.cells[tail] & 3;
    setCell(tail, Tile.Floor);
    const next = tail + game.steps[way];
    if (game.cells[next] < Tile.Body) endAt(snake, ahead(tail, way));
    else {
      snake.tail = next;
      drawTail(snake, next);
    }
  }
}

/** The second half. Two snakes both leave before either arrives, so each may follow the other. */
export function arrive(snake: Snake): void {
  enter(snake, snake.next);
  snake.short = snake.length - snake.growth < 3;
}

function enter(snake: Snake, cell: number): void {
  snake.head = cell;
  setCell(cell, snake.face + snake.heading);
}

function uncoil(snake: Snake): void {
  snake.growth--;
  if (snake.head === snake.tail) drawTail(snake, snake.tail);
}

/** Moves the tail through an edge or a portal, or along with the head of a one-cell snake. */
function endAt(snake: Snake, cell: number): void {
  "cold";
  snake.tail = cell;
  if (game.cells[cell] >= Tile.Body) drawTail(snake, cell);
}

function drawTail(snake: Snake, cell: number): void {
  // way * 5 ^ 8 is 4 * opposite(way) + way.
  setCell(cell, snake.skin + (((game.cells[cell] & 3) * 5) ^ 8));
}

export function kill(snake: Snake): void {
  "cold";
  snake.alive = false;
  setCell(snake.head, Tile.Crash);
}
