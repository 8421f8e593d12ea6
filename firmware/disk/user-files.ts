// Reading and writing the user's files, with errors that name the file and the cause.
import { closeSync, existsSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UserError, within } from "../formats/errors";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EEXIST: "it exists already",
  ENOTDIR: "part of its path is not a folder",
};

function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** Reads a file and hands it to `parse`. No more than `limit` bytes are ever read. */
export function readUserFile<T>(path: string, limit: number, parse: (bytes: Uint8Array) => T): T {
  const bytes = Buffer.alloc(limit + 1);
  let size = 0;
  try {
    const file = openSync(path, "r");
    try {
      for (let count; (count = readSync(file, bytes, size, bytes.length - size, null));)
        size += count;
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
  if (size > limit)
    throw new UserError(`${path}: the file is larger than the limit of ${limit / 1024} kB.`);
  return within(path, () => parse(bytes.subarray(0, size)));
}

/** For a command that would otherwise find out only after its work. */
export function refuseExisting(path: string): void {
  if (existsSync(path)) throw new UserError(`${path} exists already. Pass --force to replace it.`);
}

/** Writes a new file. It replaces an old one only if `replace`. */
export function writeUserFile(path: string, data: string | Uint8Array, replace = false): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, data, { flag: replace ? "w" : "wx" });
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}
