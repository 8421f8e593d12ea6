import { SAVE_NAMES, type Files } from "../formats/storage";
import type { Device } from "./device";

export async function readSaves(device: Device): Promise<Files> {
  const saves: Files = {};
  for (const name of SAVE_NAMES) {
    const bytes = await device.storage.read(name);
    if (bytes) saves[name] = bytes;
  }
  return saves;
}

/** Afterwards the device holds these slots and no other, which might count as newer. */
export async function writeSaves(device: Device, saves: Files): Promise<void> {
  for (const [name, bytes] of Object.entries(saves)) await device.storage.put(name, bytes);
  for (const name of SAVE_NAMES) if (!(name in saves)) await device.storage.erase(name);
}
