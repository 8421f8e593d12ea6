// Searches a puzzle breadth first, by the engine's own moves. It takes the place of the engine's game.
import { game } from "../../../src/engine/game";
import { newGame } from "../../../src/engine/lifecycle";
import { advance, aim } from "../../../src/engine/puzzle/moves";
import { WAYS } from "../../../src/engine/way";
import { PUZZLE_MODE } from "../names";
import { LIMITS, MOVES, type Level } from "./format";
import { packLevels } from "./pack";
import { Positions } from "./positions";

export const SOLVER_LIMITS = { positions: 1_000_000, seconds: 20 };

export interface Verdict {
  /** It is "unknown" if the search met a limit. */
  answer: "solvable" | "unsolvable" | "unknown";
  /** A shortest solution, in the letters of MOVES. */
  moves: string;
  /** How many the search came to. */
  positions: number;
}

/** It gives way after so many, which take some milliseconds. */
const POSITIONS_A_SLICE = 4096;

export function openPuzzle(levels: Uint8Array): void {
  const rest = { seed: 0, speed: 0, length: 0, grace: 0, rival: 0, side: 0, day: 0 };
  const sizes = { columns: 0, rows: 0, bigColumns: 0, bigRows: 0 };
  newGame({ ...rest, ...sizes, mode: PUZZLE_MODE, level: 1 }, levels);
}

/** From the engine's position, until a move meets the goal. It leaves the engine there, and calls `reopen` after each yield. */
export function* search(
  isGoal: () => boolean,
  mostPositions: number,
  reopen = () => {},
): Generator<void, Verdict> {
  const seen = new Positions();
  seen.add();
  /** For each position: its parent's index times WAYS, plus the way from there. */
  const links = [0];
  function movesTo(link: number): string {
    let moves = MOVES[link % WAYS];
    while ((link = Math.floor(link / WAYS))) moves = MOVES[(link = links[link]) % WAYS] + moves;
    return moves;
  }
  /** Returns the link that meets the goal, or -1. */
  function expand(at: number): number {
    seen.take(at);
    for (let way = 0; way < WAYS; way++) {
      if (!aim(way)) continue;
      advance();
      if (isGoal()) return at * WAYS + way;
      if (seen.add()) links.push(at * WAYS + way);
      seen.take(at);
    }
    return -1;
  }
  for (let at = 0; at < seen.count; at++) {
    if (seen.count > mostPositions) return { answer: "unknown", moves: "", positions: seen.count };
    if (at && at % POSITIONS_A_SLICE === 0) {
      yield;
      reopen();
    }
    const link = expand(at);
    if (link >= 0) return { answer: "solvable", moves: movesTo(link), positions: seen.count };
  }
  return { answer: "unsolvable", moves: "", positions: seen.count };
}

/** It yields now and then, and the engine may be put to other uses meanwhile. */
export function* solving(level: Level, limits = SOLVER_LIMITS): Generator<void, Verdict> {
  const levels = packLevels([level]);
  const deadline = Date.now() + 1000 * limits.seconds;
  openPuzzle(levels);
  const steps = search(
    () => !!game.outcome,
    limits.positions,
    () => openPuzzle(levels),
  );
  for (let slices = 1; ; slices++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (Date.now() > deadline)
      return { answer: "unknown", moves: "", positions: slices * POSITIONS_A_SLICE };
    yield;
  }
}

export function finish<T>(steps: Generator<void, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export const solve = (level: Level, limits = SOLVER_LIMITS): Verdict =>
  finish(solving(level, limits));

/** A search that found nothing for sure leaves the level's own word for it. */
export const withSolution = (level: Level, { answer, moves }: Verdict): Level =>
  answer === "unknown"
    ? level
    : { ...level, solution: (moves.length <= LIMITS.solution && moves) || undefined };

export const describeVerdict = ({ answer, moves }: Verdict): string =>
  answer === "solvable" ? `solvable in ${moves.length} move${moves.length > 1 ? "s" : ""}` : answer;
