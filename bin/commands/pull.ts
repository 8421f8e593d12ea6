import { readConfig } from "../../firmware/disk/config-file";
import { refuseExisting, writeUserFile } from "../../firmware/disk/user-files";
import { detectTarget, whileStopped } from "../../firmware/flasher/device";
import { formatReplay } from "../../firmware/formats/replay/format";
import { replayFromSaves } from "../../firmware/formats/replay/record";
import { describeReplay } from "../../firmware/formats/replay/run";
import { GAME_SLOTS } from "../../firmware/formats/storage";
import { loadTargets } from "../../firmware/targets/load";
import { LEVELS_NAME, QUEST_NAME } from "../../src/engine/packed-levels";
import { withDevice, type DeviceFlags } from "../support/connect";

export async function pull(file: string, flags: DeviceFlags & { force?: boolean }): Promise<void> {
  if (!flags.force) refuseExisting(file);
  const config = readConfig(flags.config);
  const targets = await loadTargets(config);
  const game = await withDevice(flags, config, (device) =>
    whileStopped(device, async () => {
      const files: Record<string, Uint8Array | undefined> = {};
      for (const name of [...GAME_SLOTS, LEVELS_NAME, QUEST_NAME])
        files[name] = await device.storage.read(name);
      const pulled = replayFromSaves("", files);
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
