import { existsSync } from "node:fs";
import { join } from "node:path";
import { readConfig } from "../../firmware/disk/config-file";
import { readUserFile } from "../../firmware/disk/user-files";
import { copyName, type PriorProgram } from "../../firmware/flasher/boot-programs";
import { uninstall as removeAdder } from "../../firmware/flasher/uninstall";
import { crc32 } from "../../firmware/formats/crc";
import { UserError } from "../../firmware/formats/errors";
import { BACKUPS_FOLDER, withDevice, type DeviceFlags } from "../support/connect";

/** More than a Pixl.js can hold. */
const BOOT_BYTES = 64 * 1024;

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
  if (erased.length) console.log(`Removed ${erased.join(", ")}.`);
  else if (!restored.length) console.log("Adder is not on this device.");
  if (restored.length) console.log(`Put back the earlier ${restored.join(" and ")}.`);
  if (erased.length && !flags.saves) console.log("Any saves were kept. --saves removes them too.");
}
