// The order of a tick: take a queued turn; look ahead; crash, or else move; then eat.
import { ahead } from "./arena";
import { atOnce } from "./changes";
import { placeFood } from "./food";
import { game, News, Outcome } from "./game";
import { endRound, loseLife } from "./round";
import { arrive, glide, grow, hazard, leave } from "./snake";
import { takeTurn } from "./steering";

/** One tick of a lone snake. Nearly all are plain moves onto the floor, so that path is short. */
export function stepSolo(): void {
  "ram";
  const snake = game.player;
  if (snake.turns) takeTurn(snake);
  const cell = snake.head + game.steps[snake.heading];
  if (game.cells[cell] || snake.short) atOnce(moveWithCare);
  else glide(snake, cell);
}

/** Any move at all. It may set a cell twice. */
export function moveWithCare(): void {
  const snake = game.player;
  const cell = (snake.next = ahead(snake.head, snake.heading));
  const outcome = hazard(snake, cell);
  if (!outcome) {
    if (cell === game.food) grow(snake);
    leave(snake);
    arrive(snake);
    if (cell === game.food) eat();
  } else if (game.setup.grace && game.graceEnds !== game.tick + 1) game.graceEnds = game.tick + 2;
  else loseLife(outcome);
}

function eat(): void {
  game.score += game.mode.points ? game.mode.points() : 1;
  game.news |= News.Ate;
  placeFood();
  if (game.mode.fed) game.mode.fed();
  if (!game.food && !game.outcome) endRound(Outcome.Won);
}
