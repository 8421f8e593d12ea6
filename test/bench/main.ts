// `npm run bench`: meters the game, and fails if a figure has fallen behind the committed one.
import "../support/need-emulator";
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { format } from "prettier";
import { BOARDS } from "../support/built";
import { ESTIMATES_PATH, estimatesIn } from "./estimates";
import { faultsIn, FIGURES_PATH, readFigures, withReports } from "./guard";
import { MANUAL_PATH, withTables } from "./manual";
import { formatReport, missesIn, type Report } from "./report";

const PARTS = [...BOARDS, "colour", "link", "peers"];

/** Each part has a process of its own, so that its figures do not depend on which others run. */
async function run(part: string): Promise<Report> {
  const child = fork(fileURLToPath(new URL("part.ts", import.meta.url)), [part]);
  let report: Report | undefined;
  child.on("message", (message) => (report = message as Report));
  await once(child, "close");
  if (!report) throw new Error(`The part "${part}" failed.`);
  return report;
}

const { values, positionals } = parseArgs({
  options: { record: { type: "boolean" } },
  allowPositionals: true,
});
const parts = positionals.length ? positionals : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${PARTS.join(", ")}.`);
  process.exit(1);
}

const reports: Report[] = [];
const queue = parts.entries();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const [index, part] of queue) reports[index] = await run(part);
  }),
);

console.log("Times and stack are estimates for a 64 MHz device, not measurements of one.");
for (const report of reports) console.log(`\n${formatReport(report)}`);
const misses = reports.flatMap(missesIn);
console.log(
  misses.length ? `\n## Budgets missed\n\n- ${misses.join("\n- ")}` : "\nNo budget was missed.",
);

const committed = readFigures();
const faults = reports.flatMap((report) => faultsIn(report, committed));
console.log(
  faults.length
    ? `\n## Worse than what is committed\n\n- ${faults.join("\n- ")}`
    : "\nNo figure has fallen behind the committed one.",
);
if (values.record) {
  const figures = withReports(committed, reports);
  writeFileSync(
    FIGURES_PATH,
    await format(JSON.stringify(figures), { parser: "json", printWidth: 120 }),
  );
  writeFileSync(
    ESTIMATES_PATH,
    await format(JSON.stringify(estimatesIn(figures)), { parser: "json" }),
  );
  writeFileSync(MANUAL_PATH, await withTables(readFileSync(MANUAL_PATH, "utf8"), figures));
  console.log("\nRecorded. If a figure has become worse, say why in the commit.");
} else process.exitCode = +!!faults.length;
