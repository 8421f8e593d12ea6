// In a checkout, installs the dependencies if they are missing or older than the lock file.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const lock = new URL("package-lock.json", root);
const installed = new URL("node_modules/.package-lock.json", root);

// The package ships no lock file, so an installed Adder never gets here.
if (
  existsSync(lock) &&
  !(existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs - 5000)
) {
  console.error("Installing Adder's dependencies...");
  // npm's report goes to stderr, because a command's stdout may be its result.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
