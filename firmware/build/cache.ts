// Keeps each board's last build, so that a command need not even load the compiler unless the source has changed.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { deserialize, serialize } from "node:v8";
import { ownPath } from "../disk/paths";
import type { Target } from "../targets/target";
import type { Built } from "./dist";

const FOLDER = ownPath(".cache");
const SHARED_FOLDERS = [
  "src",
  ...["build", "compiler", "disk", "formats", "targets"].map((name) => `firmware/${name}`),
];
const SHARED_FILES = [
  "package.json",
  "firmware/espruino.d.ts",
  // The build itself reads or runs these.
  ...["given.d", "art-files", "fingerprint", "wiring"].map((name) => `firmware/drivers/${name}.ts`),
];
const DEVICE_FOLDERS = ["firmware/boards", "firmware/drivers"];

function digest(parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

const filesIn = (folder: string) =>
  readdirSync(ownPath(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ownPath(), join(entry.parentPath, entry.name)));

const stampOf = (names: string[]) =>
  digest(names.toSorted().flatMap((name) => [name, readFileSync(ownPath(name))]));

/** Changes with any file that every build reads or is made by. A board's own file is in its key. */
function sharedStamp(): string {
  const ownTargets = filesIn("firmware/targets/boards");
  const files = SHARED_FOLDERS.flatMap(filesIn).filter((name) => !ownTargets.includes(name));
  return stampOf([...SHARED_FILES, ...files]);
}

/** A process that outlives an edit still runs the compiler that it loaded. */
const LOADED = sharedStamp();

/** Of each board's code and each driver, by its name. */
const deviceStamps = (): Record<string, string | undefined> =>
  Object.fromEntries(DEVICE_FOLDERS.flatMap(filesIn).map((name) => [name, stampOf([name])]));

/** All that a build depends on, as it now stands. */
function takeStock(): (built: Built) => string {
  const [shared, device] = [sharedStamp(), deviceStamps()];
  return ({ modules }) => digest([LOADED, shared, ...modules.map((name) => device[name] ?? "")]);
}

function recall(path: string, stampFor: (built: Built) => string): Built | undefined {
  try {
    const { stamp, built } = deserialize(readFileSync(path)) as { stamp: string; built: Built };
    return stamp === stampFor(built) ? built : undefined;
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
  const stampFor = takeStock();
  const kept = recall(path, stampFor);
  if (kept) return kept;
  const built = (await import("./build")).buildFirmware(target);
  // An edit during the build may or may not be in it.
  if (stampFor(built) === takeStock()(built)) remember(path, stampFor(built), built);
  return built;
}
