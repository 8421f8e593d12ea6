import { arena, cellAt } from "../arena";
import { addSnake, enter, grow, hazard, kill, leave } from "../body";
import { placeFood } from "../food";
import { game, News, Outcome } from "../game";
import { Levels, Look, type Mode } from "../mode";
import { lookAhead, move } from "../move";
import { fitsTwo, openLevel } from "../packed-levels";
import { createRival } from "../rival";
import { endRound } from "../round";
import { Slot } from "../slots";
import type { Snake } from "../snake";
import { followQueue } from "../steering";
import { poseOf, Way } from "../way";

const ROUNDS_TO_WIN = 3;
const POINTS_A_ROUND = 10;

export const duelState = {
  /** Rounds, by snake. */
  wins: [0, 0],
};

export function duel(): Mode {
  return {
    name: "Duel",
    summary: "First to three",
    lesson: ["Make the rival", "crash three times"],
    width: 20,
    height: 14,
    levels: Levels.Arenas,
    // A rainbow body would make the snakes hard to tell apart.
    look: Look.Plain,
    begin,
    rule,
    status: () => duelState.wins[game.setup.side] + " - " + duelState.wins[1 - game.setup.side],
    fields(keep) {
      duelState.wins = [keep(Slot.OwnC, duelState.wins[0]), keep(Slot.OwnD, duelState.wins[1])];
    },
    wins: () => duelState.wins,
  };
}

function begin(): void {
  // A save with no checksum of its level may name one that a later flash has replaced.
  if (game.stage && fitsTwo(game.stage)) openLevel(true);
  else {
    addSnake(poseOf(cellAt(4, 2), Way.Down), game.setup.length);
    addSnake(poseOf(cellAt(arena.width - 5, 2), Way.Down), game.setup.length);
  }
  placeFood();
}

function rule(): () => void {
  const chooseWay = game.setup.rival && createRival(game.setup.rival);
  return () => {
    const [first, second] = game.snakes;
    if (chooseWay) second.heading = chooseWay(second);
    followQueue(first);
    followQueue(second);
    move(moveTogether, first, second);
  };
}

/** Both moves are judged on the arena as it stands, and only then made, so neither goes first. */
function moveTogether(): void {
  const { snakes } = game;
  snakes.forEach(lookAhead);
  const headOn = snakes[0].next === snakes[1].next ? Outcome.Rival : Outcome.None;
  const fates = [hazard(snakes[0]) || headOn, hazard(snakes[1]) || headOn];
  if (fates[0] || fates[1]) return settle(fates);
  const eater =
    snakes[0].next === game.food ? snakes[0] : snakes[1].next === game.food && snakes[1];
  if (eater) grow(eater);
  snakes.forEach(leave);
  for (const snake of snakes) enter(snake, snake.next);
  if (eater) eat(eater);
}

function eat(snake: Snake): void {
  placeFood();
  if (snake === game.player) {
    game.score++;
    game.news |= News.Ate;
  }
}

function settle(fates: Outcome[]): void {
  for (let i = 0; i < 2; i++) {
    if (fates[i]) kill(game.snakes[i]);
    else duelState.wins[i]++;
  }
  if (game.player.alive) game.score += POINTS_A_ROUND;
  const decided = duelState.wins.indexOf(ROUNDS_TO_WIN) >= 0;
  endRound(fates[game.setup.side] || Outcome.Won, !decided);
}
