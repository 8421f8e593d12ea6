import { ahead, atOnce, cellAt } from "../arena";
import { placeFood } from "../food";
import { game, Look, News, Outcome, type Mode, type Snake } from "../game";
import { fitsTwo, openLevel } from "../level";
import { chooseWay } from "../rival";
import { endRound } from "../round";
import { addSnake, enter, grow, hazard, kill, leave } from "../snake";
import { takeTurn } from "../steering";
import { Way } from "../tile";

const ROUNDS_TO_WIN = 3;
const POINTS_A_ROUND = 10;

export function duel(): Mode {
  "lazy";
  return {
    name: "Duel",
    about: "First to three rounds",
    width: 20,
    height: 14,
    // A rainbow body would make the snakes hard to tell apart.
    look: Look.Plain,
    begin,
    step: () => atOnce(step),
    status: () => game.wins[game.setup.side] + " - " + game.wins[1 - game.setup.side],
  };
}

function begin(): void {
  // A saved game may name a level that a later flash has replaced.
  if (game.stage && fitsTwo(game.stage)) openLevel(true);
  else {
    addSnake(cellAt(3, 4) * 4 + Way.Right, game.setup.length || undefined);
    addSnake(cellAt(16, 9) * 4 + Way.Left, game.setup.length || undefined);
  }
  placeFood();
}

/** Both moves are judged on the arena as it stands, and only then made, so neither goes first. */
function step(): void {
  const [a, b] = game.snakes;
  if (game.setup.rival) b.heading = chooseWay(b, game.setup.rival);
  aim(a);
  aim(b);
  const headOn = a.next === b.next ? Outcome.Rival : Outcome.None;
  const fateA = hazard(a, a.next) || headOn;
  const fateB = hazard(b, b.next) || headOn;
  if (fateA || fateB) settle([fateA, fateB]);
  else move(a, b);
}

function aim(snake: Snake): void {
  if (snake.turns) takeTurn(snake);
  snake.next = ahead(snake.head, snake.heading);
}

function move(a: Snake, b: Snake): void {
  const eater = a.next === game.food ? a : b.next === game.food && b;
  if (eater) grow(eater);
  leave(a);
  leave(b);
  enter(a, a.next);
  enter(b, b.next);
  if (eater) placeFood();
  if (eater === game.player) {
    game.score++;
    game.news |= News.Ate;
  }
}

function settle(fates: Outcome[]): void {
  for (let i = 0; i < 2; i++) {
    if (fates[i]) kill(game.snakes[i]);
    else game.wins[i]++;
  }
  if (game.player.alive) game.score += POINTS_A_ROUND;
  const decided = game.wins.indexOf(ROUNDS_TO_WIN) >= 0;
  endRound(fates[game.setup.side] || Outcome.Won, !decided);
}
