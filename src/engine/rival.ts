// The computer's snake. It heads for the food, and looks a bounded distance ahead for traps.
import { ahead, arena, columnOf } from "./arena";
import { otherSnake } from "./body";
import { game, Rival } from "./game";
import { random } from "./random";
import type { Snake } from "./snake";
import { Tile } from "./tile";
import { isAcross, Turn, turned, wayIn, WAYS, type Way } from "./way";

const enum Cost {
  /** A little chance breaks ties, so that it does not pace behind a wall for ever. It is less than this. */
  Noise = 8,
  /** The way leads no nearer the food. */
  Detour = 7,
  /** The other head could arrive there too. */
  Contested = 100,
}

/** The weaker rivals fail to look where they are going once in so many ticks. */
const EASY_LAPSE = 7;
const NORMAL_LAPSE = 40;
/** The strongest counts this many cells before it trusts a way. It bounds the work of a tick. */
const HARD_ROOM = 8;

/** A move that is safe for one tick. It is one number, so that options sort by cost and then by way. */
type Option = number;
const CELL_BITS = 12;

const optionOf = (cost: number, way: Way, cell: number): Option =>
  ((cost * WAYS + way) << CELL_BITS) + cell;
const wayOf = (option: Option): Way => wayIn(option >> CELL_BITS);
const cellOf = (option: Option): number => option & ((1 << CELL_BITS) - 1);

const isOpen = (tile: Tile) => tile <= Tile.Food;
const areNeighbours = (cell: number, other: number) => arena.steps.indexOf(cell - other) >= 0;

/** Apart from Duel's rule, so that a duel between people holds none of this in RAM. */
export function createRival(strength: Rival): (snake: Snake) => Way {
  "cold";
  // Easy asks for one cell of room, and Normal for two.
  const room = strength === Rival.Hard ? HARD_ROOM : strength;
  return (snake) => {
    if (strength < Rival.Hard && !random(strength === Rival.Easy ? EASY_LAPSE : NORMAL_LAPSE))
      return snake.heading;
    const options = optionsOf(snake, strength > Rival.Easy);
    // The cheapest with room enough; or else the last one, unexamined, since the others are traps.
    let best = 0;
    while (options[best + 1] && !hasRoom(cellOf(options[best]), room)) best++;
    return options[best] ? wayOf(options[best]) : snake.heading;
  };
}

/** Cheapest first. */
function optionsOf(snake: Snake, wary: boolean): Option[] {
  const options: Option[] = [];
  const otherHead = otherSnake(snake)!.head;
  // What to add to the head's cell to reach the food's column, and then its row.
  const across = columnOf(game.food) - columnOf(snake.head);
  const down = game.food - snake.head - across;
  let noise = random(Cost.Noise * Cost.Noise * Cost.Noise);
  for (let turn = Turn.Left; turn <= Turn.Right; turn++, noise = (noise / Cost.Noise) | 0) {
    const way = turned(snake.heading, turn);
    const cell = ahead(snake.head, way);
    if (isOpen(arena.cells[cell])) {
      const isNearer = (isAcross(way) ? across : down) * arena.steps[way] > 0;
      let cost = (noise % Cost.Noise) + (isNearer ? 0 : Cost.Detour);
      if (wary && areNeighbours(cell, otherHead)) cost += Cost.Contested;
      options.push(optionOf(cost, way, cell));
    }
  }
  return options.sort(ascending);
}

function ascending(a: number, b: number): number {
  return a - b;
}

/** Whether at least `wanted` open cells join `start`. Mostly its own row and column hold as many. */
function hasRoom(start: number, wanted: number): boolean {
  const { cells, steps } = arena;
  let count = 1;
  for (let way = WAYS; way--;) {
    const step = steps[way];
    for (let cell = start; isOpen(cells[(cell += step)]);) if (++count >= wanted) return true;
  }
  return floodsTo(start, wanted);
}

/** Floods outwards from `start`, until it has found `wanted` cells or there are no more. */
function floodsTo(start: number, wanted: number): boolean {
  const { cells, stride } = arena;
  const found = [start];
  const seen: boolean[] = [];
  let count = 1;
  seen[start] = true;
  const add = (cell: number) => {
    seen[cell] = true;
    found[count++] = cell;
  };
  const visit = (cell: number) => {
    if (isOpen(cells[cell]) && !seen[cell]) add(cell);
  };
  for (let next = 0; count < wanted && next < count; next++) {
    const cell = found[next];
    visit(cell + 1);
    visit(cell - 1);
    visit(cell - stride);
    visit(cell + stride);
  }
  return count >= wanted;
}
