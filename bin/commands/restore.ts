import { readConfig } from "../../firmware/disk/config-file";
import { readUserFile } from "../../firmware/disk/user-files";
import { whileStopped } from "../../firmware/flasher/device";
import { readSaves, writeSaves } from "../../firmware/flasher/saves";
import { BACKUP_BYTES, formatBackup, parseBackup } from "../../firmware/formats/backup";
import { crc32 } from "../../firmware/formats/crc";
import { keepOnDesktop, withDevice, type DeviceFlags } from "../support/connect";

export async function restore(file: string, flags: DeviceFlags): Promise<void> {
  const saves = readUserFile(file, BACKUP_BYTES, parseBackup);
  await withDevice(flags, readConfig(flags.config), (device) =>
    whileStopped(
      device,
      async () => {
        const present = await readSaves(device);
        if (Object.keys(present).length) {
          const copy = new TextEncoder().encode(formatBackup(present));
          await keepOnDesktop(`saves-${crc32(copy).toString(16)}.json`, copy);
        }
        await writeSaves(device, saves);
      },
      { remedy: "Restore again to finish." },
    ),
  );
  console.log(`Restored and verified ${Object.keys(saves).join(", ")}.`);
}
