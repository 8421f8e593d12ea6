// The game as a caller sees it.
import type { Direction, Progress, State } from "../../adder";
import { positionOf } from "../../engine/arena";
import { game } from "../../engine/game";
import { MODES } from "../../engine/modes";
import { offered } from "../offered";
import { Pref, profile } from "../profile";
import { Phase, players, session } from "../session";

/** By Way, Phase and Outcome. */
export const DIRECTIONS = "up right down left";
const SCREENS = "menu ready playing paused over";
const OUTCOMES = " wall self enemy rival time won";

export function state(): State {
  return {
    screen: SCREENS.split(" ")[session.phase] as State["screen"],
    mode: (game.mode || MODES[offered(0)]()).name.toLowerCase(),
    width: game.width || 0,
    height: game.height || 0,
    tick: game.tick || 0,
    score: game.score || 0,
    best: profile[Pref.Record + (game.setup ? game.setup.mode : offered(0))],
    outcome: ((session.phase === Phase.Over && OUTCOMES.split(" ")[game.outcome]) ||
      null) as State["outcome"],
    food: game.food ? positionOf(game.food) : null,
    snakes: (game.snakes || []).map((snake) => ({
      head: positionOf(snake.head),
      length: snake.length,
      direction: DIRECTIONS.split(" ")[snake.heading] as Direction,
      alive: snake.alive,
    })),
    enemies: (game.enemies || []).map((enemy) => positionOf(enemy >> 2)),
  };
}

export function progress(): Progress {
  return {
    level: game.stage || 0,
    lives: game.lives || 0,
    wins: (game.wins || []).slice(),
    players: game.setup ? players() : 0,
  };
}
