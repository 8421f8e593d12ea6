import { readConfig } from "../../firmware/disk/config-file";
import { readUserFile } from "../../firmware/disk/user-files";
import { restoreSaves } from "../../firmware/flasher/saves";
import { BACKUP_BYTES, parseBackup } from "../../firmware/formats/backup";
import { keepOnDesktop, withDevice, type DeviceFlags } from "../support/connect";

export async function restore(file: string, flags: DeviceFlags): Promise<void> {
  const saves = readUserFile(file, BACKUP_BYTES, parseBackup);
  await withDevice(flags, readConfig(flags.config), (device) =>
    restoreSaves(device, saves, keepOnDesktop),
  );
  console.log(`Restored and verified ${Object.keys(saves).join(", ")}.`);
}
