// Runs one part of the benchmark for main.ts, and sends back its report.
import { reportBoard } from "./board";
import { reportColour } from "./colour";
import { reportLink } from "./link";
import { reportPeers } from "./peers";
import type { Report } from "./report";

const OTHERS: Record<string, (() => Promise<Report>) | undefined> = {
  colour: reportColour,
  link: reportLink,
  peers: reportPeers,
};

const part = process.argv[2];
const report = await (OTHERS[part]?.() ?? reportBoard(part));
process.send!(report, () => process.exit());
