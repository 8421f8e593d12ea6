import type { EmulatedDevice } from "../support/emulator";

/** Espruino's README_JIT.md gives this for one turn of an empty `for` loop on a 64 MHz nRF52. */
const DEVICE_LOOP_MS = 0.28;
const LOOPS = 5000;

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Real microseconds. */
export function timed(action: () => void): number {
  const start = performance.now();
  action();
  return (performance.now() - start) * 1000;
}

/** The least of several tries, since noise only ever adds. */
export function quickest(tries: number, measure: () => number): number {
  return Math.min(...Array.from({ length: tries }, measure));
}

/** Device milliseconds for each microsecond that this emulator takes: an estimate. */
export function deviceScale(device: EmulatedDevice): number {
  const loop = (count: number) =>
    quickest(15, () => timed(() => device.command(`(function(){for(var i=0;i<${count};i++);})()`)));
  return DEVICE_LOOP_MS / ((loop(LOOPS) - loop(0)) / LOOPS);
}

export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  console.log(`\n${title}\n`);
  for (const line of lines)
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
}
