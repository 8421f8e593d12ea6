import { UserError } from "../formats/errors";
import type { Place } from "./tree";

export const describePlace = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

/** The error for source that the build cannot make right. Each message says what to write instead. */
export function refusal(...faults: [Place, string][]): UserError {
  const lines = faults.map(([place, message]) => `${describePlace(place)}: ${message}`);
  return new UserError([...new Set(lines)].join("\n"));
}
