import type { Place } from "./tree";

/** The error for a program that the compiler cannot make right. Its message is meant for the author. */
export class Refusal extends Error {}

export const describePlace = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

/** Each message says what to write instead. */
export function refusal(...faults: [Place, string][]): Refusal {
  const lines = faults.map(([place, message]) => `${describePlace(place)}: ${message}`);
  return new Refusal([...new Set(lines)].join("\n"));
}
