import { LEVELS_NAME } from "../../../src/engine/level";
import { readConfig } from "../config";
import { readSaves } from "../device/backup";
import { detectTarget, whileStopped } from "../device/device";
import { readUserFile, refuseExisting, writeUserFile } from "../files";
import { formatReplay, parseReplay, REPLAY_LIMITS, type Replay } from "../replay/format";
import { replayFromSaves } from "../replay/record";
import { describeResult, runReplay } from "../replay/run";
import { loadTargets } from "../targets";
import { withDevice, type DeviceFlags } from "./connect";

function report(game: Replay): string {
  const cut = game.result
    ? ""
    : "\nThe game outgrew the device's buffer, so this is only its start.";
  return `${game.mode}: ${describeResult(runReplay(game))}${cut}`;
}

export function replay(file: string): void {
  console.log(readUserFile(file, REPLAY_LIMITS.bytes, (bytes) => report(parseReplay(bytes))));
}

export async function pull(file: string, flags: DeviceFlags & { force?: boolean }): Promise<void> {
  if (!flags.force) refuseExisting(file);
  const targets = await loadTargets();
  const game = await withDevice(flags, readConfig(flags.config), (device) =>
    whileStopped(device, async () => {
      const slots = Object.values(await readSaves(device));
      const pulled = replayFromSaves("", slots, await device.storage.read(LEVELS_NAME));
      // A handheld may have been flashed with the console board. The size of Wrap tells.
      const played = [detectTarget(device, targets), ...targets].find(
        (target) =>
          target?.display.columns === pulled.arena.columns &&
          target.display.rows === pulled.arena.rows,
      );
      return { ...pulled, board: played?.id ?? "console" };
    }),
  );
  writeUserFile(file, formatReplay(game), flags.force);
  console.log(`Wrote ${file}.\n${report(game)}`);
}
