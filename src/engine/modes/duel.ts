import { ahead, atOnce, cellAt } from "../arena";
import { placeFood } from "../food";
import { game, Look, News, Outcome, type Mode, type Snake } from "../game";
import { fitsTwo, openLevel } from "../level";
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
  "lazy";
  const chooseWay = game.setup.rival && createRival(game.setup.rival);
  return () => {
    const [a, b] = game.snakes;
    if (chooseWay) b.heading = chooseWay(b);
    if (+needsCare(a) | +needsCare(b) || a.next === b.next) atOnce(moveBothWithCare);
    else if (a.next === game.food || b.next === game.food) {
      atOnce(() => {
        const eater = a.next === game.food ? a : b;
        grow(eater);
        glide(a, a.next);
        glide(b, b.next);
        feed(eater);
      });
    } else {
      glide(a, a.next);
      glide(b, b.next);
    }
  };
}

/** Takes the snake's turn, and tells whether its move is onto anything but floor or food. */
function needsCare(snake: Snake): boolean {
  if (snake.turns) takeTurn(snake);
  return game.cells[(snake.next = ahead(snake.head, snake.heading))] > Tile.Food || snake.short;
}

/** Both moves are judged on the arena as it stands, and only then made, so neither goes first. */
function moveBothWithCare(): void {
  const [a, b] = game.snakes;
  const headOn = a.next === b.next ? Outcome.Rival : Outcome.None;
  const fateA = hazard(a, a.next) || headOn;
  const fateB = hazard(b, b.next) || headOn;
  if (fateA || fateB) return settle([fateA, fateB]);
  const eater = a.next === game.food ? a : b.next === game.food && b;
  if (eater) grow(eater);
  leave(a);
  leave(b);
  arrive(a);
  arrive(b);
  if (eater) feed(eater);
}

function feed(eater: Snake): void {
  placeFood();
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
