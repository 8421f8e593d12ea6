import { DEFAULT_SPEED, periodOf } from "../../src/engine/speed";

export const PERIOD_MS = periodOf(DEFAULT_SPEED);

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
