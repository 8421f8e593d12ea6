// Before any test file runs, so that the workers do not each build the same boards.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ownPath } from "../../firmware/disk/paths";
import { boardsOf } from "../../firmware/targets/load";

const BUILD = `import { firmwareFor } from "./firmware/build/cache";
  import { loadTarget } from "./firmware/targets/load";
  for (const id of process.argv.slice(1)) await firmwareFor(await loadTarget(id));`;

export default async function buildFirst(): Promise<void> {
  const halves = [0, 1].map((half) => boardsOf({}).filter((_, index) => index % 2 === half));
  const args = ["--import", "tsx", "--input-type", "module", "--eval", BUILD];
  await Promise.all(
    halves.map((ids) =>
      promisify(execFile)(process.execPath, [...args, ...ids], { cwd: ownPath() }),
    ),
  );
}
