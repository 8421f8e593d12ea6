// A device's saves, as a file on the desktop.
import { z } from "zod";
import { fromBase64, toBase64 } from "./bytes";
import { crc32 } from "./crc";
import { UserError } from "./errors";
import { parseVersioned } from "./json";
import { BOOK_SLOTS, SAVE_NAMES, type Files } from "./storage";

export const BACKUP_BYTES = 64 * 1024;
/** Version 2 adds the book. A backup without it is written as version 1, which every release reads. */
const VERSION = 2;

const BACKUP = z.strictObject({
  format: z.string(),
  version: z.literal([1, VERSION]),
  files: z
    .array(z.strictObject({ name: z.enum(SAVE_NAMES), crc: z.number(), base64: z.base64().min(4) }))
    .min(1)
    .max(SAVE_NAMES.length),
});

export function formatBackup(saves: Files): string {
  const files = Object.entries(saves).map(([name, bytes]) => ({
    name,
    crc: crc32(bytes),
    base64: toBase64(bytes),
  }));
  const version = BOOK_SLOTS.some((name) => name in saves) ? VERSION : 1;
  return JSON.stringify({ format: "adder-backup", version, files }, null, 2) + "\n";
}

export function parseBackup(file: Uint8Array | string): Files {
  const saves: Files = {};
  for (const { name, crc, base64 } of parseVersioned(file, "backup", VERSION, BACKUP).files) {
    saves[name] = fromBase64(base64);
    if (crc32(saves[name]) !== crc) throw new UserError(`${name} in this backup is damaged`);
  }
  return saves;
}
