// The game as a caller sees it.
import type { Direction, MenuState, Progress, State } from "../../adder";
import { arena, cellAt, positionOf } from "../../engine/arena";
import { game, hasGame } from "../../engine/game";
import { cellIn } from "../../engine/way";
import { itemAt, list } from "../../view/menus/list";
import { bestOf } from "../features/bests";
import { recordToBeat, withProgress } from "../features/questions";
import { modeName, nameOf } from "../modes";
import { latestGame, takeInHand } from "../saves/games";
import { Phase } from "../screen";
import { players, session } from "../session";

/** By Way, by Phase from Menu on, and by Outcome. */
export const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
const SCREENS: State["screen"][] = ["menu", "over", "paused", "ready"];
const OUTCOMES: State["outcome"][] = [null, "wall", "self", "enemy", "rival", "time", "won"];

/** After a launch, the menu has only named the last game. */
function needGame(): void {
  const latest = !hasGame() && latestGame();
  if (latest) takeInHand(latest);
}

export function state(): State {
  needGame();
  const mode = hasGame() ? modeName() : nameOf(0);
  return {
    screen: SCREENS[session.phase - Phase.Menu] || "playing",
    mode,
    width: arena.width,
    height: arena.height,
    tick: game.tick,
    score: game.score,
    best: bestOf(mode),
    record: hasGame() ? recordToBeat() : bestOf(mode),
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
  "cold";
  needGame();
  return withProgress({
    level: game.stage,
    lives: game.lives,
    wins: game.mode.wins ? game.mode.wins().slice() : hasGame() ? [0, 0] : [],
    players: players(),
    stars: 0,
    streak: 0,
  });
}

export function map(): string[] {
  "cold";
  needGame();
  const rows: string[] = [];
  for (let y = 0; y < arena.height; y++) {
    let row = "";
    for (let x = 0; x < arena.width; x++) row += tileLetters[arena.cells[cellAt(x, y)]];
    rows.push(row);
  }
  return rows;
}

export function menu(): MenuState | null {
  if (!list.menu) return null;
  const rows: string[] = [];
  for (let row = 0; row < list.rows; row++) rows.push(itemAt(row).label);
  return { title: list.menu.title, rows, selected: list.selected };
}
