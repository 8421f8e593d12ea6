import { readLevel } from "../../firmware/disk/level-files";
import { formatLevel, isPuzzle } from "../../firmware/formats/level/format";
import { describeVerdict, solve, withSolution } from "../../firmware/formats/level/solve";
import { warningsFor } from "../../firmware/targets/level-fit";
import { loadTargets } from "../../firmware/targets/load";

export async function level(file: string): Promise<void> {
  const parsed = readLevel(file);
  for (const warning of warningsFor(parsed, await loadTargets()))
    console.error(`Warning: ${warning}`);
  if (isPuzzle(parsed)) {
    const verdict = solve(parsed);
    if (verdict.answer !== "solvable") console.error(`Warning: It is ${describeVerdict(verdict)}.`);
    process.stdout.write(formatLevel(withSolution(parsed, verdict)));
  } else process.stdout.write(formatLevel(parsed));
}
