// Looking after a device: devices, backup, restore and uninstall.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readConfig } from "../config";
import { crc32 } from "../crc";
import { BACKUP_BYTES, formatBackup, parseBackup, readSaves, writeSaves } from "../device/backup";
import { copyName, type PriorProgram } from "../device/boot-programs";
import { whileStopped } from "../device/device";
import { listPorts } from "../device/espruino-cli";
import { uninstall as removeAdder } from "../device/uninstall";
import { UserError } from "../errors";
import { readUserFile, refuseExisting, writeUserFile } from "../files";
import { BACKUPS_FOLDER, keepOnDesktop, withDevice, type DeviceFlags } from "./connect";

/** More than a Pixl.js can hold. */
const BOOT_BYTES = 64 * 1024;

export async function devices(): Promise<void> {
  const ports = await listPorts();
  for (const { port, description } of ports) console.log(`${port}  ${description}`.trim());
  if (!ports.length)
    console.log(
      "No devices are in reach. Check that Bluetooth is on, and that no phone is connected to the device.",
    );
}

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

/** The note's path comes from the device, so a file counts only if it has the right checksum. */
function findCopy(program: PriorProgram, folder: string): Uint8Array {
  for (const path of [join(folder, copyName(program)), program.place]) {
    if (!path.endsWith(copyName(program)) || !existsSync(path)) continue;
    const bytes = readUserFile(path, BOOT_BYTES, (read) => read);
    if (crc32(bytes) === program.crc) return bytes;
  }
  throw new UserError(
    `Cannot find ${copyName(program)}, the copy of this device's earlier ${program.name}. ` +
      "Name its folder with --backups, or go on without it with --no-restore. Nothing was removed.",
  );
}

export async function uninstall(
  flags: DeviceFlags & { saves?: boolean; backups?: string; restore: boolean },
): Promise<void> {
  const { erased, restored } = await withDevice(flags, readConfig(flags.config), (device) =>
    removeAdder(device, {
      saves: !!flags.saves,
      findCopy: (program) =>
        flags.restore ? findCopy(program, flags.backups ?? BACKUPS_FOLDER) : undefined,
    }),
  );
  console.log(erased.length ? `Removed ${erased.join(", ")}.` : "Adder is not on this device.");
  if (restored.length) console.log(`Put back the earlier ${restored.join(" and ")}.`);
  if (erased.length && !flags.saves) console.log("Any saves were kept. --saves removes them too.");
}
