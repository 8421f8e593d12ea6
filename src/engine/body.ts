// A snake's cells. Each one's tile holds the way to the next, so a move touches four at any length.
import { ahead, arena, beside, setCell } from "./arena";
import { game } from "./game";
import { coiledSnake, headTile, type Snake } from "./snake";
import { segmentTile, tailTile, Tile } from "./tile";
import { wayIn, type Pose, type Way } from "./way";

const USUAL_LENGTH = 3;

/** A `length` of 0 is the usual one. */
export function addSnake(start: Pose, length: number): Snake {
  // The player's own snake wears the first skin, whichever side it plays.
  const isPlayer = game.snakes.length === game.setup.side;
  const snake = coiledSnake(start, length || USUAL_LENGTH, +!isPlayer);
  arena.cells[snake.head] = headTile(snake);
  game.snakes.push(snake);
  if (isPlayer) game.player = snake;
  return snake;
}

const wayFrom = (cell: number): Way => wayIn(arena.cells[cell]);

export const facing = (snake: Snake): Way => wayFrom(snake.head);

export function otherSnake(snake: Snake): Snake | undefined {
  return game.snakes[game.snakes[0] === snake ? 1 : 0];
}

/** A snake that started coiled may already be as long as the arena. */
export function grow(snake: Snake): void {
  if (snake.length < arena.room) {
    snake.growth++;
    snake.length++;
  }
}

/** The first half of a move: the head's cell becomes the neck, and the tail follows. */
export function leave(snake: Snake): void {
  const { head } = snake;
  setCell(head, segmentTile(snake.neck, wayFrom(head), snake.heading));
  if (snake.growth) uncoil(snake);
  else {
    const { tail } = snake;
    const way = wayFrom(tail);
    setCell(tail, Tile.Floor);
    const next = beside(tail, way);
    if (arena.cells[next] < Tile.Body) endAt(snake, ahead(tail, way));
    else {
      snake.tail = next;
      drawTail(snake, next);
    }
  }
}

/** The second half. Two snakes both leave before either enters, so each may follow the other. */
export function enter(snake: Snake, cell: number): void {
  snake.head = cell;
  setCell(cell, headTile(snake));
}

function uncoil(snake: Snake): void {
  snake.growth--;
  if (snake.head === snake.tail) drawTail(snake, snake.tail);
}

/** Moves the tail through an edge or a portal, or along with the head of a one-cell snake. */
function endAt(snake: Snake, cell: number): void {
  snake.tail = cell;
  if (arena.cells[cell] >= Tile.Body) drawTail(snake, cell);
}

function drawTail(snake: Snake, cell: number): void {
  setCell(cell, tailTile(snake.skin, wayFrom(cell)));
}

export function kill(snake: Snake): void {
  snake.alive = false;
  setCell(snake.head, Tile.Crash);
}
