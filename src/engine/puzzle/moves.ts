// A puzzle's moves, forwards and backwards. The log has a byte for each: its way, and the tile that the head met.
// That is all that it takes to undo one, since the tail has come by the same ways as the head.
import { ahead, arena, setCell } from "../arena";
import { game, News, Outcome } from "../game";
import { log } from "../log";
import { endRound } from "../round";
import { headTile } from "../snake";
import { segmentTile, tailTile, Tile } from "../tile";
import { TILES } from "../tiles";
import { openBurrow } from "../tiles/burrow";
import { plate } from "../tiles/gate";
import { sour } from "../tiles/sour";
import { stone } from "../tiles/stone";
import { opposite, WAY_BITS, wayIn, WAYS, type Way } from "../way";
import { floor, vacate, workDoors } from "./floor";

/** Every board's log has room for so many. */
export const MOST_MOVES = 500;
/** A shorter snake could turn on the spot. */
export const SHORTEST = 2;
/** A tile's number has six bits of the byte. Floor and food are below this, and the rest above. */
const MET_TILES = 64;

const entryOf = (way: Way, met: Tile) => (met % MET_TILES) * WAYS + way;
const metIn = (entry: number): Tile =>
  (entry >> WAY_BITS) + (entry >> WAY_BITS > Tile.Food ? MET_TILES : 0);
const wayOfMove = (nth: number) => wayIn(log.entries[nth]);
const wayFrom = (cell: number) => wayIn(arena.cells[cell]);

/** How many cells the snake covers. It starts coiled in one. */
const span = () => Math.min(game.player.length, log.count + 1);

function isPassable(tile: Tile): boolean {
  for (const kind of TILES) if (kind.isPassable && tile === kind.tile) return true;
  return false;
}

/** The cell that a move leads to, or 0 if it is blocked. */
export function cellFor(way: Way): number {
  const cell = ahead(game.player.head, way);
  const tile = arena.cells[cell];
  let isOpen = tile === Tile.Floor || (tile !== Tile.Wall && isPassable(tile));
  if (tile === sour.tile) isOpen = game.player.length > SHORTEST;
  if (tile === stone.tile) {
    const behind = arena.cells[ahead(cell, way)];
    isOpen = behind === Tile.Floor || behind === plate.tile;
  }
  return isOpen && log.count < MOST_MOVES ? cell : 0;
}

export function aim(way: Way): boolean {
  const snake = game.player;
  if (!(snake.next = cellFor(way))) return false;
  snake.heading = way;
  game.waiting = false;
  return true;
}

/** What a tile does to the snake that takes it, or with -1, that gives it back. */
function digest(met: Tile, times: number): void {
  if (met === sour.tile) game.player.length -= times;
  if (met !== Tile.Food) return;
  game.player.length += times;
  game.score += times;
  floor.apples -= times;
}

function finishMove(): void {
  const snake = game.player;
  setCell(snake.tail, tailTile(Tile.Body, wayFrom(snake.tail)));
  setCell(snake.head, headTile(snake));
  workDoors();
  game.news |= News.Changed;
}

/** Makes the move that was aimed. */
export function advance(): void {
  const snake = game.player;
  const { head, heading, next } = snake;
  const met = arena.cells[next];
  let covered = span() + 1;
  if (!next) return;
  if (met === stone.tile) setCell(ahead(next, heading), met);
  setCell(head, segmentTile(Tile.Body, wayFrom(head), heading));
  snake.head = next;
  snake.next = 0;
  log.entries[log.count++] = entryOf(heading, met);
  digest(met, 1);
  for (const wanted = span(); covered > wanted; covered--) {
    const { tail } = snake;
    snake.tail = ahead(tail, wayFrom(tail));
    vacate(tail);
  }
  finishMove();
  if (met === Tile.Food || met === sour.tile) game.news |= News.Nibbled;
  if (met === openBurrow.tile) endRound(Outcome.Won);
}

/** Takes the last move back. `firstWay` is how the snake faced at the start. */
export function retreat(firstWay: Way): void {
  const snake = game.player;
  const { head, heading } = snake;
  let covered = span() - 1;
  const met = metIn(log.entries[--log.count]);
  game.tick = log.count;
  digest(met, -1);
  if (met === stone.tile) vacate(ahead(head, heading));
  setCell(head, met);
  snake.head = ahead(head, opposite(heading));
  snake.heading = log.count ? wayOfMove(log.count - 1) : firstWay;
  for (const wanted = span(); covered < wanted; covered++) {
    const way = wayOfMove(log.count - covered);
    setCell(snake.tail, segmentTile(Tile.Body, way, wayFrom(snake.tail)));
    setCell((snake.tail = ahead(snake.tail, opposite(way))), tailTile(Tile.Body, way));
  }
  finishMove();
}
