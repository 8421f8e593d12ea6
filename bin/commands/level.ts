import { readLevel } from "../../firmware/disk/level-files";
import { formatLevel } from "../../firmware/formats/level/format";
import { warningsFor } from "../../firmware/targets/level-fit";
import { loadTargets } from "../../firmware/targets/load";

export async function level(file: string): Promise<void> {
  const parsed = readLevel(file);
  for (const warning of warningsFor(parsed, await loadTargets()))
    console.error(`Warning: ${warning}`);
  process.stdout.write(formatLevel(parsed));
}
