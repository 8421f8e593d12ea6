// Players for the tests. They see the engine's game, so what they play can be recorded for a board.
import { readCampaigns, WITH_OWN } from "../../firmware/disk/level-files";
import { packLevels } from "../../firmware/formats/level/pack";
import { MOVES } from "../../firmware/formats/level/format";
import { MODE_NAMES, PUZZLES } from "../../firmware/formats/names";
import { DIRECTIONS, type Replay } from "../../firmware/formats/replay/format";
import { recordReplay } from "../../firmware/formats/replay/record";
import type { Direction, ModeName, Position } from "../../src/adder";
import { ahead, arena, positionOf } from "../../src/engine/arena";
import { facing } from "../../src/engine/body";
import { game, Outcome, type Setup } from "../../src/engine/game";
import { loadRule, newGame, stepGame } from "../../src/engine/lifecycle";
import { startRound } from "../../src/engine/round";
import type { Snake } from "../../src/engine/snake";
import { turn } from "../../src/engine/steering";
import { Tile } from "../../src/engine/tile";
import { cellIn } from "../../src/engine/way";
import { targetOf } from "./targets";

const LEVELS = readCampaigns();
const CAMPAIGNS = Object.fromEntries(
  Object.entries(LEVELS).map(([name, levels]) => [name, packLevels(levels)]),
);
const levelsOf = (mode: ModeName) => CAMPAIGNS[mode] ?? CAMPAIGNS[WITH_OWN];
const WAYS = [0, 1, 2, 3];

export type Choices = Partial<Omit<Setup, "mode">>;

export function begin(mode: ModeName, choices: Choices = {}, file = levelsOf(mode)): void {
  const level = +(mode !== "duel");
  const setup = {
    seed: 1,
    speed: 6,
    length: 0,
    level,
    grace: 1,
    rival: 2,
    side: 0,
    columns: 22,
    rows: 20,
    bigColumns: 0,
    bigRows: 0,
    day: 0,
    ...choices,
    mode: MODE_NAMES.indexOf(mode),
  };
  newGame(setup, file);
  loadRule();
}

/** How many moves it is from `start` to `goal`, if it can be reached, and how many cells can be. */
function explore(start: number, goal: number): { distance?: number; size: number } {
  const { cells, steps } = arena;
  const [wall, portal, rim] = [Tile.Wall, Tile.Portal, Tile.Rim];
  const distances = new Int16Array(cells.length).fill(-1);
  const found = [start];
  distances[start] = 0;
  for (const cell of found) {
    for (const way of WAYS) {
      let next = cell + steps[way];
      if (cells[next] >= portal && cells[next] <= rim) next = ahead(cell, way);
      if (cells[next] >= wall || distances[next] >= 0) continue;
      distances[next] = distances[cell] + 1;
      found.push(next);
    }
  }
  return { distance: distances[goal] < 0 ? undefined : distances[goal], size: found.length };
}

/** The shortest way to something to eat that leaves the snake room for its length. */
export function seek(snake: Snake): number {
  const goal = game.bonus || game.food || cellIn(game.mode.enemies?.()[0] ?? 0);
  const costs = WAYS.map((way) => {
    const cell = ahead(snake.head, way);
    if (arena.cells[cell] >= Tile.Wall || (!game.waiting && (way ^ 2) === facing(snake)))
      return Infinity;
    const reach = explore(cell, goal);
    return (reach.distance ?? 500) + 1000 * Math.max(snake.length + 4 - reach.size, 0);
  });
  return costs.indexOf(Math.min(...costs));
}

function playSolution(ticks: number): void {
  for (const move of LEVELS[PUZZLES][game.stage - 1].solution!.slice(game.tick, ticks))
    if (turn(game.player, MOVES.indexOf(move))) stepGame();
}

/** Plays the engine's game until it is over, or has run `ticks` ticks. */
export function playOn(ticks: number, choose: (snake: Snake) => number = seek): void {
  if (game.mode.thinking) return playSolution(ticks);
  while (!game.over && game.tick < ticks) {
    if (game.outcome) startRound();
    for (const snake of game.setup.rival ? game.snakes.slice(0, 1) : game.snakes)
      if (!snake.turns) turn(snake, choose(snake));
    stepGame();
  }
}

/** A game for a board: the bot plays for `ticks`, and then, if asked, lets go until the game ends. */
export function botGame(
  board: string,
  mode: ModeName,
  ticks: number,
  { big = false, ...choices }: Choices & { big?: boolean } = {},
  toTheEnd = false,
): Replay {
  const { columns, rows, bigColumns, bigRows } = targetOf(board).display;
  begin(mode, { columns, rows, ...(big && { bigColumns, bigRows }), ...choices });
  playOn(ticks);
  // Where going straight on ends nothing, going round in circles does.
  const letGo = (snake: Snake) => (snake.heading + +(mode === "wrap" || mode === "hunt")) & 3;
  if (toTheEnd)
    playOn(ticks + 3000, (snake) => (snake === game.player ? letGo(snake) : seek(snake)));
  return recordReplay(board);
}

/** A round trip through every cell of Classic: along the rows, and back up the first column. */
export function tour([x, y]: Position): Direction {
  if (x === 0) return y === 0 ? "right" : "up";
  if (y % 2 === 0) return x === 19 ? "down" : "right";
  return x === 1 && y < 19 ? "down" : "left";
}

/** A Classic that starts long, and is played until its arena is full. */
export function fillingGame(board: string): Replay {
  begin("classic", { length: 340, seed: 2 });
  playOn(5000, (snake) => DIRECTIONS.indexOf(tour(positionOf(snake.head))));
  return recordReplay(board);
}

/** Plays one level of a campaign until it is cleared, with lives to spare. */
export function playLevel(
  mode: ModeName,
  level: number,
  choices: Choices,
  choose = seek,
): { moves: number; crashes: number } {
  let crashes = 0;
  begin(mode, { level, ...choices });
  while (game.outcome !== Outcome.Won && game.tick < 5000) {
    if (game.outcome) crashes++;
    game.lives = 3;
    playOn(game.tick + 1, choose);
  }
  return { moves: game.tick, crashes };
}
