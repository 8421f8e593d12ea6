// A bot with a player's limits. It sees a new food only after a moment, and its presses are not quite on time.
import { seededRandom } from "../../sim/board/random";
import { ahead, arena } from "../../src/engine/arena";
import { game } from "../../src/engine/game";
import type { Snake } from "../../src/engine/snake";
import { Tile } from "../../src/engine/tile";
import { seek } from "./bots";

/** From seeing something to pressing, and the least from one press to the next. */
const REACTION_MS = 300;
/** The standard deviation of a press that is planned. */
const JITTER_MS = 80;

/** Gives the way that it steers on each tick. `intend` is where it means to go. */
export function human(seed: number, intend = seek): (snake: Snake) => number {
  const random = seededRandom(seed);
  const jitter = () =>
    JITTER_MS * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  let food = 0;
  let sinceFood = 0;
  let sincePress = Infinity;
  return (snake) => {
    sinceFood = game.food === food ? sinceFood + game.period : 0;
    food = game.food;
    sincePress += game.period;
    const way = intend(snake);
    if (game.waiting || way === snake.heading) return way;
    const isClear = arena.cells[ahead(snake.head, snake.heading)] < Tile.Wall;
    if (food && isClear && sinceFood < REACTION_MS) return snake.heading;
    // It aims at the middle of the tick, unless its finger is not yet free by then.
    const due = Math.max(0, REACTION_MS - sincePress);
    if (due + jitter() > game.period / 2) return snake.heading;
    sincePress = 0;
    return way;
  };
}
