// A device's saves, as a file on the desktop.
import { z } from "zod";
import { fromBase64, toBase64 } from "./bytes";
import { crc32 } from "./crc";
import { UserError } from "./errors";
import { parseVersioned } from "./json";
import { upToDate } from "./saves";
import { SAVE_NAMES, type Files } from "./storage";

export const BACKUP_BYTES = 1024 * 1024;
/** Versions 1 and 2 hold saves of version 1, and version 2 the book beside them. */
const VERSION = 3;

const BACKUP = z.strictObject({
  format: z.string(),
  version: z.int().min(1).max(VERSION),
  files: z
    .array(z.strictObject({ name: z.enum(SAVE_NAMES), crc: z.number(), base64: z.base64().min(4) }))
    .min(1)
    .max(SAVE_NAMES.length),
});

export function formatBackup(saves: Files): string {
  const files = Object.entries(upToDate(saves)).map(([name, bytes]) => ({
    name,
    crc: crc32(bytes),
    base64: toBase64(bytes),
  }));
  return JSON.stringify({ format: "adder-backup", version: VERSION, files }, null, 2) + "\n";
}

export function parseBackup(file: Uint8Array | string): Files {
  const saves: Files = {};
  for (const { name, crc, base64 } of parseVersioned(file, "backup", VERSION, BACKUP).files) {
    saves[name] = fromBase64(base64);
    if (crc32(saves[name]) !== crc) throw new UserError(`${name} in this backup is damaged`);
  }
  return upToDate(saves);
}
