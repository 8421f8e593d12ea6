import { readConfig } from "../config";
import { crc32 } from "../crc";
import { BACKUP_BYTES, formatBackup, parseBackup, readSaves, writeSaves } from "../device/backup";
import { whileStopped } from "../device/device";
import { UserError } from "../errors";
import { readUserFile, refuseExisting, writeUserFile } from "../files";
import { keepOnDesktop, withDevice, type DeviceFlags } from "./connect";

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
  console.log(`Backed up ${Object.keys(saves).join(" and ")} to ${file}.`);
}

export async function restore(file: string, flags: DeviceFlags): Promise<void> {
  const saves = readUserFile(file, BACKUP_BYTES, parseBackup);
  await withDevice(flags, readConfig(flags.config), (device) =>
    whileStopped(device, async () => {
      const present = await readSaves(device);
      if (Object.keys(present).length) {
        const copy = new TextEncoder().encode(formatBackup(present));
        await keepOnDesktop(`saves-${crc32(copy).toString(16)}.json`, copy);
      }
      await writeSaves(device, saves);
    }),
  );
  console.log(`Restored and verified ${Object.keys(saves).join(" and ")}.`);
}
