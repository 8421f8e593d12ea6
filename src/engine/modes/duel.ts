import { arena, cellAt } from "../arena";
import { addSnake, enter, grow, kill, leave } from "../body";
import { placeFood } from "../scatter";
import { game, Outcome } from "../game";
import { feeds, hazard, take } from "../meeting";
import { Levels, Look, type Mode } from "../mode";
import { lookAhead, move } from "../move";
import { fitsTwo, openLevel } from "../packed-levels";
import { createRival } from "../rival";
import { endRound } from "../round";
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
    picture: "@ll. ..u. .>0F >^..",
    lesson: ["Make the rival", "crash three times"],
    width: 20,
    height: 14,
    levels: Levels.Arenas,
    // A rainbow body would make the snakes hard to tell apart.
    look: Look.Plain,
    begin,
    rule,
    status: () =>
      "Won " + duelState.wins[game.setup.side] + "-" + duelState.wins[1 - game.setup.side],
    fields(keep) {
      duelState.wins = [keep(duelState.wins[0]), keep(duelState.wins[1])];
    },
    wins: () => duelState.wins,
  };
}

function begin(): void {
  // A save with no checksum of its level may name one that a later flash has replaced.
  if (game.stage && fitsTwo(game.levels, game.stage)) openLevel(true);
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
  const [first, second] = game.snakes;
  lookAhead(first);
  lookAhead(second);
  const firstTile = arena.cells[first.next];
  const secondTile = arena.cells[second.next];
  const headOn = first.next === second.next ? Outcome.Rival : Outcome.None;
  const fates = [hazard(first, firstTile) || headOn, hazard(second, secondTile) || headOn];
  if (fates[0] || fates[1]) return settle(fates);
  if (feeds(firstTile)) grow(first);
  if (feeds(secondTile)) grow(second);
  game.snakes.forEach(leave);
  enter(first, first.next);
  enter(second, second.next);
  if (firstTile) take(first, firstTile);
  if (secondTile) take(second, secondTile);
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
