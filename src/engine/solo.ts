// The rules of a lone snake.
import { grow, hazard } from "./body";
import { placeFood } from "./food";
import { game, News, Outcome } from "./game";
import { glide, lookAhead, move } from "./move";
import { endRound, loseLife } from "./round";
import { followQueue } from "./steering";

export function stepSolo(): void {
  const snake = game.player;
  followQueue(snake);
  move(moveAlone, snake);
}

export function moveAlone(): void {
  const snake = game.player;
  lookAhead(snake);
  const outcome = hazard(snake);
  if (outcome) return crash(outcome);
  const eats = snake.next === game.food;
  if (eats) grow(snake);
  glide(snake, snake.next);
  if (eats) eat();
}

const thisTick = () => game.tick + 1;
const isOnLastChance = () => game.lastChance === thisTick();

/** With grace, the snake first stands still for a tick, in which a late turn can save it. */
function crash(outcome: Outcome): void {
  if (game.setup.grace && !isOnLastChance()) game.lastChance = thisTick() + 1;
  else loseLife(outcome);
}

function eat(): void {
  game.score += game.mode.points ? game.mode.points() : 1;
  game.news |= News.Ate;
  placeFood();
  game.mode.fed?.();
  if (!game.food && !game.outcome) endRound(Outcome.Won);
}
