import { DEFAULT_SPEED, periodOf } from "../../src/engine/speed";
import type { EmulatedDevice } from "../support/emulator";

export const PERIOD_MS = periodOf(DEFAULT_SPEED);

/** Espruino's README_JIT.md gives this for one turn of an empty `for` loop on a 64 MHz nRF52. */
const DEVICE_LOOP_MS = 0.28;
const LOOPS = 3000;

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Real microseconds. */
export function timed(action: () => void): number {
  const start = performance.now();
  action();
  return (performance.now() - start) * 1000;
}

/** For each place in several runs of the same work, its least time, since noise only ever adds. */
export function quickest(runs: number[][]): number[] {
  return runs[0].map((_, index) => Math.min(...runs.map((run) => run[index])));
}

/** Turns an emulator's microseconds into an estimate of a device's milliseconds. */
export class Yardstick {
  private quickestLoop = Infinity;

  constructor(private device: EmulatedDevice) {}

  /** Times an empty loop. Call it between all the other measurements, so that it meets the same quiet. */
  sample(): void {
    const loop = `(function(){for(var i=0;i<${LOOPS};i++);})()`;
    this.quickestLoop = Math.min(
      this.quickestLoop,
      timed(() => this.device.command(loop)),
    );
  }

  get scale(): number {
    return (DEVICE_LOOP_MS * LOOPS) / this.quickestLoop;
  }

  estimate(microseconds: number): number {
    return Math.round(microseconds * this.scale);
  }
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
