import { readConfig } from "../../firmware/disk/config-file";
import { refuseExisting, writeUserFile } from "../../firmware/disk/user-files";
import { whileStopped } from "../../firmware/flasher/device";
import { readSaves } from "../../firmware/flasher/saves";
import { formatBackup } from "../../firmware/formats/backup";
import { UserError } from "../../firmware/formats/errors";
import { withDevice, type DeviceFlags } from "../support/connect";

export async function backup(
  file: string,
  flags: DeviceFlags & { force?: boolean },
): Promise<void> {
  if (!flags.force) refuseExisting(file);
  const saves = await withDevice(flags, readConfig(flags.config), (device) =>
    whileStopped(device, () => readSaves(device)),
  );
  if (!Object.keys(saves).length) throw new UserError("The device has no saves to back up.");
  writeUserFile(file, formatBackup(saves), flags.force);
  console.log(`Backed up the saves to ${file}.`);
}
