import { formatBackup } from "../formats/backup";
import { crc32 } from "../formats/crc";
import { UserError } from "../formats/errors";
import type { Replay } from "../formats/replay/format";
import { replayFromSaves } from "../formats/replay/record";
import { SAVE_NAMES, sizeOf, type Files } from "../formats/storage";
import type { Target } from "../targets/target";
import { whileStopped, type Device } from "./device";
import { roomFor } from "./plan";

export const readSaves = ({ storage }: Device): Promise<Files> => storage.readAll(SAVE_NAMES);

/** A watch's save may be too large for a smaller board, which must hold it twice to go on saving. */
async function refuseCrowded({ storage }: Device, saves: Files): Promise<void> {
  let needed = 2 * roomFor(sizeOf(saves)) - (await storage.room());
  for (const stat of Object.values(await storage.stats(SAVE_NAMES))) needed -= stat!.size;
  if (needed > 0)
    throw new UserError(
      `Storage is too full for this backup: it needs ${needed} more bytes. Nothing was written.`,
    );
}

/** Afterwards the device holds these slots and no other, which might count as newer. */
export async function writeSaves(device: Device, saves: Files): Promise<void> {
  await refuseCrowded(device, saves);
  for (const [name, bytes] of Object.entries(saves)) await device.storage.put(name, bytes);
  await device.storage.erase(SAVE_NAMES.filter((name) => !(name in saves)));
}

/** `keep` first gets a backup of any saves that the device has. */
export function restoreSaves(
  device: Device,
  saves: Files,
  keep: (fileName: string, bytes: Uint8Array) => unknown,
): Promise<void> {
  async function replace(): Promise<void> {
    const present = await readSaves(device);
    if (Object.keys(present).length) {
      const copy = new TextEncoder().encode(formatBackup(present));
      await keep(`saves-${crc32(copy).toString(16)}.json`, copy);
    }
    await writeSaves(device, saves);
  }
  return whileStopped(device, replace, { remedy: "Restore again to finish." });
}

/** From a device's saves and levels. The likeliest of `targets` comes first. */
export function pulledReplay(files: Files, targets: (Target | undefined)[], name?: string): Replay {
  const pulled = replayFromSaves("", files, name);
  // A handheld may have been flashed with the console board. The size of Wrap tells.
  const { columns, rows } = pulled.arena;
  const played = targets.find(
    (target) => target?.display.columns === columns && target.display.rows === rows,
  );
  return { ...pulled, board: played?.id ?? "console" };
}
