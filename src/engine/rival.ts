// The computer's snake. It heads for the food, and looks a bounded distance ahead for traps.
import { ahead } from "./arena";
import { game, Rival, type Snake } from "./game";
import { random } from "./random";
import { facing, otherSnake } from "./snake";
import { Tile, type Way } from "./tile";

/** A cost above any distance: the other head could reach the same cell, and draw the round. */
const CONTESTED = 100;

export function createRival(strength: Rival): (snake: Snake) => Way {
  "lazy";
  return (snake) => chooseWay(snake, strength);
}

function chooseWay(snake: Snake, strength: Rival): Way {
  // The weaker rivals now and then fail to look where they are going.
  if (strength < Rival.Hard && !random(strength === Rival.Easy ? 7 : 40)) return snake.heading;
  const wanted = [0, 1, 3, 12][strength];
  let best = snake.heading;
  let most = 0;
  for (const choice of openWays(snake, strength > Rival.Easy)) {
    const room = most < wanted ? roomFrom(ahead(snake.head, choice & 3), wanted) : 0;
    if (room > most) {
      most = room;
      best = choice & 3;
    }
  }
  return best;
}

/** The ways that are safe for one tick, each as 4 * its cost + the way, cheapest first. */
function openWays(snake: Snake, wary: boolean): number[] {
  "ram";
  const ways: number[] = [];
  const other = otherSnake(snake)!.head;
  const straight = facing(snake);
  for (let turn = 3; turn < 6; turn++) {
    const way = (straight + turn) & 3;
    const cell = ahead(snake.head, way);
    if (game.cells[cell] <= Tile.Food) {
      const contested = wary && game.steps.indexOf(cell - other) >= 0;
      // A little noise breaks ties, so that it does not pace behind a wall for ever.
      ways.push((distance(cell, game.food) * 2 + random(3) + (contested ? CONTESTED : 0)) * 4 + way);
    }
  }
  return ways.sort((a, b) => a - b);
}

function distance(a: number, b: number): number {
  const across = (a % game.stride) - (b % game.stride);
  const down = (a - b - across) / game.stride;
  // Math is a global, which takes longer to find than this takes to run.
  return (across < 0 ? -across : across) + (down < 0 ? -down : down);
}

/** How many free cells join `start`, counting no further than about `wanted`. */
function roomFrom(start: number, wanted: number): number {
  "ram";
  const seen = [start];
  const cells = game.cells;
  const stride = game.stride;
  for (let i = 0, cell; seen.length < wanted && (cell = seen[i++]); ) {
    if (cells[++cell] <= Tile.Food && seen.indexOf(cell) < 0) seen.push(cell);
    if (cells[(cell -= 2)] <= Tile.Food && seen.indexOf(cell) < 0) seen.push(cell);
    if (cells[(cell += 1 - stride)] <= Tile.Food && seen.indexOf(cell) < 0) seen.push(cell);
    if (cells[(cell += 2 * stride)] <= Tile.Food && seen.indexOf(cell) < 0) seen.push(cell);
  }
  return seen.length;
}
