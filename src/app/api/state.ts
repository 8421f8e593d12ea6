// The game as a caller sees it.
import type { Direction, Progress, State } from "../../adder";
import { arena, cellAt, positionOf } from "../../engine/arena";
import { game, hasGame } from "../../engine/game";
import { cellIn } from "../../engine/way";
import { CHARACTERS } from "../../view/screen";
import { currentMode } from "../offered";
import { Pref, profile } from "../profile";
import { recordToBeat } from "../records";
import { finishLoading } from "../saves";
import { Phase, players, session } from "../session";

/** By Way, Phase and Outcome. */
export const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
const SCREENS: State["screen"][] = ["menu", "ready", "playing", "paused", "over"];
const OUTCOMES: State["outcome"][] = [null, "wall", "self", "enemy", "rival", "time", "won"];

export function state(): State {
  finishLoading();
  return {
    screen: SCREENS[session.phase],
    mode: catalogue[currentMode()].label.toLowerCase(),
    width: arena.width,
    height: arena.height,
    tick: game.tick,
    score: game.score,
    best: profile[Pref.Record + currentMode()],
    record: carried.records && hasGame() ? recordToBeat() : profile[Pref.Record + currentMode()],
    outcome: session.phase === Phase.Over ? OUTCOMES[game.outcome] : null,
    food: game.food ? positionOf(game.food) : null,
    snakes: game.snakes.map((snake) => ({
      head: positionOf(snake.head),
      length: snake.length,
      direction: DIRECTIONS[snake.heading],
      alive: snake.alive,
    })),
    enemies: game.mode.enemies ? game.mode.enemies().map((pose) => positionOf(cellIn(pose))) : [],
  };
}

export function progress(): Progress {
  finishLoading();
  return {
    level: game.stage,
    lives: game.lives,
    wins: game.mode.wins ? game.mode.wins().slice() : hasGame() ? [0, 0] : [],
    players: players(),
  };
}

export function map(): string[] {
  finishLoading();
  const rows: string[] = [];
  for (let y = 0; y < arena.height; y++) {
    let row = "";
    for (let x = 0; x < arena.width; x++) row += CHARACTERS[arena.cells[cellAt(x, y)]];
    rows.push(row);
  }
  return rows;
}
