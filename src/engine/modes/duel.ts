import { ahead, cellAt } from "../arena";
import { atOnce } from "../changes";
import { placeFood } from "../food";
import { game, News, Outcome, type Snake } from "../game";
import { Levels, Look, type Mode } from "../mode";
import { fitsTwo, openLevel } from "../packed-levels";
import { createRival } from "../rival";
import { endRound } from "../round";
import { addSnake, arrive, glide, grow, hazard, kill, leave } from "../snake";
import { takeTurn } from "../steering";
import { Tile, Way } from "../tile";

const ROUNDS_TO_WIN = 3;
const POINTS_A_ROUND = 10;

export function duel(): Mode {
  "cold";
  return {
    name: "Duel",
    about: "First to 3 rounds",
    width: 20,
    height: 14,
    levels: Levels.Arenas,
    // A rainbow body would make the snakes hard to tell apart.
    look: Look.Plain,
    begin,
    rule,
    status: () => game.wins[game.setup.side] + " - " + game.wins[1 - game.setup.side],
  };
}

function begin(): void {
  // A saved game may name a level that a later flash has replaced.
  if (game.stage && fitsTwo(game.stage)) openLevel(true);
  else {
    addSnake(cellAt(4, 2) * 4 + Way.Down, game.setup.length || undefined);
    addSnake(cellAt(15, 2) * 4 + Way.Down, game.setup.length || undefined);
  }
  placeFood();
}

function rule(): () => void {
  "cold";
  const chooseWay = game.setup.rival && createRival(game.setup.rival);
  return () => {
    "ram";
    const snake = game.snakes[1];
    if (chooseWay) snake.heading = chooseWay(snake);
    step(game.snakes[0], snake);
  };
}

function step(a: Snake, b: Snake): void {
  "ram";
  const careful = +needsCare(a) | +needsCare(b) || a.next === b.next;
  if (careful || a.next === game.food || b.next === game.food)
    atOnce(() => moveBoth(a, b, !!careful));
  else {
    glide(a, a.next);
    glide(b, b.next);
  }
}

/** Takes the snake's turn, and tells whether its move is onto anything but floor or food. */
function needsCare(snake: Snake): boolean {
  "ram";
  if (snake.turns) takeTurn(snake);
  return game.cells[(snake.next = ahead(snake.head, snake.heading))] > Tile.Food || snake.short;
}

/** Both moves are judged on the arena as it stands, and only then made, so neither goes first. */
function moveBoth(a: Snake, b: Snake, careful: boolean): void {
  if (careful) {
    const headOn = a.next === b.next ? Outcome.Rival : Outcome.None;
    const fates = [hazard(a, a.next) || headOn, hazard(b, b.next) || headOn];
    if (fates[0] || fates[1]) return settle(fates);
  }
  const eater = a.next === game.food ? a : b.next === game.food && b;
  if (eater) grow(eater);
  if (careful) {
    leave(a);
    leave(b);
    arrive(a);
    arrive(b);
  } else {
    glide(a, a.next);
    glide(b, b.next);
  }
  if (eater) placeFood();
  if (eater === game.player) {
    game.score++;
    game.news |= News.Ate;
  }
}

function settle(fates: Outcome[]): void {
  "cold";
  for (let i = 0; i < 2; i++) {
    if (fates[i]) kill(game.snakes[i]);
    else game.wins[i]++;
  }
  if (game.player.alive) game.score += POINTS_A_ROUND;
  const decided = game.wins.indexOf(ROUNDS_TO_WIN) >= 0;
  endRound(fates[game.setup.side] || Outcome.Won, !decided);
}
