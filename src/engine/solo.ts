// The rules of a lone snake.
import { arena } from "./arena";
import { grow } from "./body";
import { game, type Outcome } from "./game";
import { feeds, hazard, take } from "./meeting";
import { glide, lookAhead, move } from "./move";
import { loseLife } from "./round";
import { followQueue } from "./steering";

export function stepSolo(): void {
  const snake = game.player;
  followQueue(snake);
  move(moveAlone, snake);
}

export function moveAlone(): void {
  const snake = game.player;
  lookAhead(snake);
  const tile = arena.cells[snake.next];
  const outcome = hazard(snake, tile);
  if (outcome) return crash(outcome);
  if (feeds(tile)) grow(snake);
  glide(snake, snake.next);
  take(snake, tile);
}

const thisTick = () => game.tick + 1;
const isOnLastChance = () => game.lastChance === thisTick();

/** With grace, the snake first stands still for a tick, in which a late turn can save it. */
function crash(outcome: Outcome): void {
  if (game.setup.grace && !isOnLastChance()) game.lastChance = thisTick() + 1;
  else loseLife(outcome);
}
