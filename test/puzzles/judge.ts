// What makes a puzzle worth keeping. docs/puzzles.md says the same in words.
import { MOVES, type Level } from "../../firmware/formats/level/format";
import { packLevels } from "../../firmware/formats/level/pack";
import { finish, openPuzzle, search, solve } from "../../firmware/formats/level/solve";
import type { Verdict } from "../../firmware/formats/level/solve";
import { arena, positionOf } from "../../src/engine/arena";
import { game } from "../../src/engine/game";
import { floor } from "../../src/engine/puzzle/floor";
import { advance, aim } from "../../src/engine/puzzle/moves";

export const CHAPTER_LEVELS = 10;
export const LIMITS = { positions: 2500, seconds: Infinity };

/** By chapter. An idea is needed if there is no solution, or a much longer one, once `letters` are `without`. */
export const IDEAS = [
  { letters: "", without: "" },
  { letters: "1", without: "#" },
  { letters: "S", without: "." },
  { letters: "~", without: "#" },
  { letters: "=_", without: "#." },
  { letters: "&", without: "#" },
];
const MUCH_LONGER = 1.4;

const replaced = (level: Level, from: string, to: string): Level => ({
  ...level,
  rows: level.rows.map((row) => row.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter)),
});

export const hasIdea = ({ rows }: Level, idea: number): boolean =>
  rows.some((row) => row.includes(IDEAS[idea].letters[0]));

export function isNeeded(level: Level, idea: number, par: number): boolean {
  const { letters, without } = IDEAS[idea];
  const { answer, moves } = solve(replaced(level, letters, without), LIMITS);
  return answer === "unsolvable" || moves.length >= MUCH_LONGER * par;
}

/** Whether it is more than a way through: as bare floor, it would make the solution shorter. */
export function isInTheWay(level: Level, idea: number, par: number): boolean {
  const { moves } = solve(replaced(level, IDEAS[idea].letters, ".."), LIMITS);
  return !"~=&".includes(IDEAS[idea].letters[0]) || (!!moves && moves.length < par);
}

function play(moves: string): void {
  for (const letter of moves) if (aim(MOVES.indexOf(letter))) advance();
}

/** The greedy way takes the shortest path to any apple, again and again, and then to the burrow. */
export function greedyWay(level: Level): { moves: string; solves: boolean } {
  openPuzzle(packLevels([level]));
  let all = "";
  while (!game.outcome) {
    const { apples } = floor;
    const isGoal = () => !!game.outcome || floor.apples < apples;
    const { moves } = finish(search(isGoal, LIMITS.positions));
    if (!moves) return { moves: all, solves: false };
    all += moves;
  }
  return { moves: all, solves: true };
}

/** As "x,y": the cells that the snake or a stone comes to. */
export function cellsUsed(level: Level, ...ways: string[]): Set<string> {
  const used = new Set<string>();
  for (const moves of ways) {
    openPuzzle(packLevels([level]));
    arena.changes = [];
    play(moves);
    arena.changes.forEach((_, cell) => used.add(String(positionOf(cell))));
  }
  return used;
}

/** Long solutions are harder, and so are those that hide among many positions. */
export const difficultyOf = ({ moves, positions }: Verdict): number =>
  moves.length * Math.log2(positions);
