import { UserError } from "../formats/errors";
import { SAVE_NAMES, sizeOf, type Files } from "../formats/storage";
import type { Device } from "./device";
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
