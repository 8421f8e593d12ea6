import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A path inside Adder's own folder, wherever that is installed. */
export function ownPath(...parts: string[]): string {
  return join(ROOT, ...parts);
}
