// In a checkout, installs the dependencies unless those of the lock file are already there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

/** @param {string} path */
function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

// The package ships no lock file, so an installed Adder finds nothing missing.
const locked = readJson("package-lock.json")?.packages ?? { "": {} };
const missing = Object.keys({ ...locked[""].dependencies, ...locked[""].devDependencies })
  .map((name) => `node_modules/${name}`)
  .some((folder) => readJson(`${folder}/package.json`)?.version !== locked[folder].version);

if (missing) {
  console.error("Installing Adder's dependencies...");
  // npm's report goes to stderr, because a command's stdout may be its result.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
