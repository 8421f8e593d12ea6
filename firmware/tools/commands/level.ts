import { formatLevel } from "../level/level";
import { readLevel } from "../level/read";
import { warningsFor } from "../level/warnings";
import { loadTargets } from "../targets";

export async function level(file: string): Promise<void> {
  const parsed = readLevel(file);
  for (const warning of warningsFor(parsed, await loadTargets()))
    console.error(`Warning: ${warning}`);
  process.stdout.write(formatLevel(parsed));
}
