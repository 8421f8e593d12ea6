// Keeps each board's last build, so that a command need not even load the compiler unless the source has changed.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { ownPath } from "../disk/paths";
import type { Target } from "../targets/target";
import type { Built } from "./dist";

const FOLDER = ownPath(".cache");

function digest(parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

/** Changes with any file that a build reads or is made by. */
function sourceStamp(): string {
  const names = ["src", "firmware"].flatMap((folder) =>
    readdirSync(ownPath(folder), { recursive: true, encoding: "utf8" }).map(
      (name) => `${folder}/${name}`,
    ),
  );
  const files = ["package.json", ...names.sort()].filter((name) =>
    statSync(ownPath(name), { throwIfNoEntry: false })?.isFile(),
  );
  return digest(files.flatMap((name) => [name, readFileSync(ownPath(name))]));
}

/** A process that outlives an edit still runs the compiler that it loaded. */
const LOADED = sourceStamp();

function recall(path: string, stamp: string): Built | undefined {
  try {
    const entry = deserialize(readFileSync(path)) as { stamp: string; built: Built };
    return entry.stamp === stamp ? entry.built : undefined;
  } catch {
    return undefined;
  }
}

function remember(path: string, stamp: string, built: Built): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(draft, serialize({ stamp, built }));
    renameSync(draft, path);
  } catch {
    // Adder may be installed where its user cannot write. Then each command builds afresh.
  }
}

/** Throws if the board cannot be built, or is over its budget. */
export async function firmwareFor(target: Target): Promise<Built> {
  const path = join(FOLDER, `${target.id}-${digest([JSON.stringify(target)]).slice(0, 12)}`);
  const stamp = LOADED + sourceStamp();
  const kept = recall(path, stamp);
  if (kept) return kept;
  const built = (await import("./build")).buildFirmware(target);
  // An edit during the build may or may not be in it.
  if (stamp === LOADED + sourceStamp()) remember(path, stamp, built);
  return built;
}
