import { readCampaign, readLevel } from "../../firmware/disk/level-files";
import { UserError } from "../../firmware/formats/errors";
import { isPuzzle, type Level } from "../../firmware/formats/level/format";
import { solve as search, SOLVER_LIMITS } from "../../firmware/formats/level/solve";
import { PUZZLES } from "../../firmware/formats/names";

function builtIn(number: number): Level {
  const all = readCampaign(PUZZLES);
  if (number >= 1 && number <= all.length) return all[number - 1];
  throw new UserError(`There is no puzzle ${number}. They go from 1 to ${all.length}.`);
}

export function solve(puzzle: string): void {
  const level = /^\d+$/.test(puzzle) ? builtIn(+puzzle) : readLevel(puzzle);
  if (!isPuzzle(level)) throw new UserError(`${puzzle} is not a puzzle: its map has no burrow, H.`);
  const { answer, moves, positions } = search(level);
  if (answer === "solvable") return console.log(moves);
  throw new UserError(
    answer === "unsolvable"
      ? `unsolvable: none of its ${positions} positions leads to the burrow.`
      : `unknown: the search stops at ${SOLVER_LIMITS.positions} positions or ${SOLVER_LIMITS.seconds} seconds.`,
  );
}
