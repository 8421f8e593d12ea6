// Prints the figures of docs/performance.md, and fails if any budget is missed.
import "../support/need-emulator";
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { BOARDS } from "../support/built";
import { formatReport, missesIn, type Report } from "./report";

const PARTS = [...BOARDS, "link", "peers"];

/** Each part has a process of its own, so that its figures do not depend on which others run. */
async function run(part: string): Promise<Report> {
  const child = fork(fileURLToPath(new URL("part.ts", import.meta.url)), [part]);
  let report: Report | undefined;
  child.on("message", (message) => (report = message as Report));
  await once(child, "close");
  if (!report) throw new Error(`The part "${part}" failed.`);
  return report;
}

const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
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
process.exitCode = +!!misses.length;
