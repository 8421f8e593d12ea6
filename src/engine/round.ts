// A game is one or more rounds: a life, a level, a stage or a bout of a duel.
import { cellAt, openArena } from "./arena";
import { addSnake, kill } from "./body";
import { placeFood } from "./scatter";
import { game, News, Outcome } from "./game";
import { columnsOf, isCampaign, rowsOf } from "./mode";
import { poseOf, Way } from "./way";

/** Lays out the next round. Whoever shows the game must then paint it afresh. */
export function startRound(): void {
  game.snakes = [];
  game.food = game.bonus = 0;
  if (!isCampaign(game.mode.levels))
    openArena(columnsOf(game.mode, game.setup), rowsOf(game.mode, game.setup), !!game.mode.wraps);
  game.mode.begin();
  game.outcome = Outcome.None;
  game.waiting = true;
}

/** How most modes begin. */
export function beginWithFood(): void {
  addSnake(poseOf(cellAt(5, 5), Way.Right), game.setup.length);
  placeFood();
}

export function endRound(outcome: Outcome, anotherFollows?: boolean): void {
  game.outcome = outcome;
  game.over = !anotherFollows;
  game.news |= News.Changed;
}

export function loseLife(outcome: Outcome): void {
  kill(game.player);
  endRound(outcome, --game.lives > 0);
}
