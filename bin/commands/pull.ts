import { readConfig } from "../../firmware/disk/config-file";
import { refuseExisting, writeUserFile } from "../../firmware/disk/user-files";
import { detectTarget, whileStopped } from "../../firmware/flasher/device";
import { pulledReplay } from "../../firmware/flasher/saves";
import { MODE_NAMES, readNames } from "../../firmware/formats/names";
import { formatReplay } from "../../firmware/formats/replay/format";
import { describeReplay } from "../../firmware/formats/replay/run";
import { LEVELS_FILES, SAVE_SLOTS } from "../../firmware/formats/storage";
import { loadTargets } from "../../firmware/targets/load";
import { DAILY } from "../../src/app/features/daily/calendar";
import { withDevice, type DeviceFlags } from "../support/connect";

export async function pull(
  file: string,
  flags: DeviceFlags & { force?: boolean; mode?: string },
): Promise<void> {
  const name = flags.mode && readNames("mode", [flags.mode], [...MODE_NAMES, DAILY])[0];
  if (!flags.force) refuseExisting(file);
  const config = readConfig(flags.config);
  const targets = await loadTargets(config);
  const game = await withDevice(flags, config, (device) =>
    whileStopped(device, async () => {
      const files = await device.storage.readAll([...SAVE_SLOTS, ...LEVELS_FILES]);
      return pulledReplay(files, [detectTarget(device, targets), ...targets], name);
    }),
  );
  writeUserFile(file, formatReplay(game), flags.force);
  console.log(`Wrote ${file}.\n${describeReplay(game)}`);
}
