// Runs one part of the benchmark for main.ts, and sends back its report.
import { reportBoard } from "./board";
import { reportLink } from "./link";
import { reportPeers } from "./peers";

const part = process.argv[2];
const report = await (part === "peers"
  ? reportPeers()
  : part === "link"
    ? reportLink()
    : reportBoard(part));
process.send!(report, () => process.exit());
