import { readConfig } from "../../firmware/disk/config-file";
import { refuseExisting, writeUserFile } from "../../firmware/disk/user-files";
import { detectTarget, whileStopped } from "../../firmware/flasher/device";
import { readSaves } from "../../firmware/flasher/saves";
import { formatReplay } from "../../firmware/formats/replay/format";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { describeReplay } from "../../firmware/formats/replay/run";
import { loadTargets } from "../../firmware/targets/load";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { withDevice, type DeviceFlags } from "../support/connect";

export async function pull(file: string, flags: DeviceFlags & { force?: boolean }): Promise<void> {
  if (!flags.force) refuseExisting(file);
  const config = readConfig(flags.config);
  const targets = await loadTargets(config);
  const game = await withDevice(flags, config, (device) =>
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
  console.log(`Wrote ${file}.\n${describeReplay(game)}`);
}
