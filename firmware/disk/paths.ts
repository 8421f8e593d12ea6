import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A path inside Adder's own folder, wherever that is installed. */
export function ownPath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** A board is a file in firmware/boards. */
export function boardIds(): string[] {
  const files = readdirSync(ownPath("firmware/boards")).filter((file) => file.endsWith(".ts"));
  return files.map((file) => file.slice(0, -".ts".length)).sort();
}
