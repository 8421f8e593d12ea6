// Eat every apple, and then reach the burrow. Each level is a game of its own.
import { game } from "../../engine/game";
import { clearLog } from "../../engine/log";
import { Levels, Look, type Mode } from "../../engine/mode";
import { HINTED_MOVES, Level, openLevel, wordAt } from "../../engine/packed-levels";
import { floor, keepFloor, surveyFloor } from "../../engine/puzzle/floor";
import { advance, aim, cellFor, retreat } from "../../engine/puzzle/moves";
import { Way, WAY_BITS, wayIn } from "../../engine/way";

/** A player has been stuck for a while once their moves, undone or not, pass par by so many. */
const PATIENCE = 20;

const attempt = {
  par: 0,
  /** The first moves of the stored solution, with the very first in the lowest bits. */
  opening: 0,
  firstWay: Way.Up,
  /** Over all tries since the level was chosen. */
  moves: 0,
  isHinted: 0,
};

export function puzzle(): Mode {
  return {
    name: "Puzzle",
    summary: "No clock, think",
    picture: "H",
    featured: true,
    lesson: ["Eat all, then go home.", "Pause to undo"],
    levels: Levels.Puzzles,
    // The other looks take the floor to be bare.
    look: Look.Plain,
    begin,
    rule: () => step,
    status,
    fields(keep) {
      attempt.par = keep(attempt.par);
      attempt.opening = keep(attempt.opening);
      attempt.firstWay = keep(attempt.firstWay);
      attempt.moves = keep(attempt.moves);
      attempt.isHinted = keep(attempt.isHinted);
      keepFloor(keep);
    },
    thinking: {
      aim,
      undo: () => retreat(attempt.firstWay),
      hint: () => (attempt.opening && attempt.moves > attempt.par + PATIENCE ? hint : undefined),
      stars,
    },
  };
}

/** For each try. */
function begin(): void {
  const level = openLevel();
  game.period = game.setup.speed = game.tick = game.score = attempt.isHinted = 0;
  clearLog();
  surveyFloor();
  attempt.par = level[Level.Goal];
  attempt.opening = wordAt(level, Level.SecondStartWord);
  attempt.firstWay = game.player.heading;
}

function step(): void {
  attempt.moves++;
  advance();
}

function status(): string {
  let way = game.player.heading;
  // Straight on is the likeliest to be open, and so comes first.
  for (let left = 4; !game.outcome && !cellFor(wayIn(way++));) if (!--left) return "Stuck!";
  return attempt.par ? "Par " + attempt.par : "Eat " + floor.apples;
}

/** At most half of the solution. */
function hint(): Way | undefined {
  attempt.isHinted = 1;
  const isShown = game.tick < HINTED_MOVES && 2 * game.tick < attempt.par;
  const way = wayIn(attempt.opening >> (WAY_BITS * game.tick));
  // A player's own level may state a solution that is none.
  return isShown && cellFor(way) ? way : undefined;
}

/** Near par is within a quarter of it, and two moves more. */
function stars(): number {
  const over = game.tick - attempt.par;
  return 1 + +(over <= 2 + attempt.par / 4) + +(over <= 0 && !attempt.isHinted);
}
