// Builds the site, and again whenever something that it is made from is saved.
import { watch } from "chokidar";
import { fork, type ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { ownPath } from "../../firmware/disk/paths";
import { CONFIG_NAME } from "../../firmware/formats/config";
import type { Order, Report } from "./orders";

const SOURCES = ["src", "firmware", "sim"];
/** The builder itself runs these, so it must start afresh to see a change in one. */
const BUILDERS_OWN =
  /firmware.(compiler|formats|disk|build.*\.ts|targets.\w+\.ts)|engine.(modes.index\.ts|tiles)/;
/** An editor may save a file in several steps, or several files at once. */
const SETTLE_MS = 50;

/** Returns a function that stops it. */
export function keepBuilding(order: () => Order, onReport: (report: Report) => void): () => void {
  const files = [
    ...SOURCES.map((folder) => ownPath(folder)),
    resolve(order().configFile ?? CONFIG_NAME),
  ];
  const watcher = watch(files, { ignoreInitial: true });
  // A missing file may be made before the watch on it has begun, so to find it there at once is news too.
  const awaited = watch([]);
  let builder: ChildProcess | undefined;
  let timer: NodeJS.Timeout | undefined;

  function startBuilder(): ChildProcess {
    const child = fork(ownPath("sim/server/builder-host.js"), {
      // A build makes much short-lived garbage, and is over before inlining would repay V8.
      execArgv: ["--max-semi-space-size=64", "--no-turbo-inlining"],
      serialization: "advanced",
    });
    child.on("message", (report: Report) => {
      for (const file of report.userFiles ?? []) (existsSync(file) ? watcher : awaited).add(file);
      onReport(report);
    });
    return child.on("exit", () => {
      if (child !== builder) return;
      builder = undefined;
      onReport({ kind: "failed", message: "The build stopped. The terminal says why." });
    });
  }

  function stopBuilder(): void {
    builder?.kill();
    builder = undefined;
  }

  const build = () => (builder ??= startBuilder()).send(order());
  function onSave(_event: string, path: string): void {
    if (BUILDERS_OWN.test(path)) stopBuilder();
    clearTimeout(timer);
    timer = setTimeout(build, SETTLE_MS);
  }
  for (const each of [watcher, awaited]) each.on("all", onSave);
  build();
  return () => {
    clearTimeout(timer);
    stopBuilder();
    for (const each of [watcher, awaited]) void each.close();
  };
}
