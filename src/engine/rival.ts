// The computer's snake. It heads for the food, and looks a bounded distance ahead for traps.
import { ahead } from "./arena";
import { game, Rival, type Snake } from "./game";
import { random } from "./random";
import { otherSnake } from "./snake";
import { Tile, type Way } from "./tile";

/** The costs of a way that leads no nearer the food, and of one where the other head could arrive too. */
const DETOUR = 7;
const CONTESTED = 100;
/** The strongest rival counts this many cells before it trusts a way. It bounds the work of a tick. */
const ROOM = 8;
const WAY_SHIFT = 12;
const CELL_BITS = 4095;

export function createRival(strength: Rival): (snake: Snake) => Way {
  "cold";
  return (snake) => chooseWay(snake, strength);
}

function chooseWay(snake: Snake, strength: Rival): Way {
  "ram";
  // The weaker rivals now and then fail to look where they are going.
  if (strength < Rival.Hard && !random(strength === Rival.Easy ? 7 : 40)) return snake.heading;
  const ways = openWays(snake, strength > Rival.Easy);
  // The cheapest way with room enough; or else the last one, unexamined, since the others are traps.
  const wanted = strength === Rival.Hard ? ROOM : strength;
  let i = 0;
  while (ways[i + 1] && !hasRoom(ways[i] & CELL_BITS, wanted)) i++;
  return ways[i] ? (ways[i] >> WAY_SHIFT) & 3 : snake.heading;
}

/** The ways that are safe for one tick, cheapest first. Each is a number: cost, then way, then cell. */
function openWays(snake: Snake, wary: boolean): number[] {
  "ram";
  const ways: number[] = [];
  const other = otherSnake(snake)!.head;
  const across = (game.food % game.stride) - (snake.head % game.stride);
  const down = game.food - snake.head - across;
  // A little noise breaks ties, so that it does not pace behind a wall for ever.
  let noise = random(512);
  for (let turn = 3, way, cell, cost; turn < 6; turn++, noise >>= 3) {
    if (game.cells[(cell = ahead(snake.head, (way = (snake.heading + turn) & 3)))] <= Tile.Food) {
      // Right and Down are the ways that add to a cell.
      cost = (noise & 7) + ((way & 1 ? across : down) * game.steps[way] > 0 ? 0 : DETOUR);
      if (wary && game.steps.indexOf(cell - other) >= 0) cost += CONTESTED;
      ways.push(((cost * 4 + way) << WAY_SHIFT) + cell);
    }
  }
  return ways.sort(ascending);
}

function ascending(a: number, b: number): number {
  return a - b;
}

/** Whether at least `wanted` free cells join `start`. */
function hasRoom(start: number, wanted: number): boolean {
  "ram";
  const cells = game.cells;
  const stride = game.stride;
  const queue = [start];
  const seen: number[] = [];
  let count = (seen[start] = 1);
  for (let i = 0, at; count < wanted && (at = queue[i++]);) {
    if (cells[++at] <= Tile.Food && !seen[at]) queue[(seen[at] = count++)] = at;
    if (cells[(at -= 2)] <= Tile.Food && !seen[at]) queue[(seen[at] = count++)] = at;
    if (cells[(at += 1 - stride)] <= Tile.Food && !seen[at]) queue[(seen[at] = count++)] = at;
    if (cells[(at += 2 * stride)] <= Tile.Food && !seen[at]) queue[(seen[at] = count++)] = at;
  }
  return count >= wanted;
}
