// What passes between rebuilds.ts and builder.ts.
import type { Site } from "./site";

export interface Order {
  configFile?: string;
  emulator?: string;
  /** The board to build before the others. */
  showing?: string;
}

export type Report =
  /** `reload` is false for the boards that follow the one that is showing. */
  | { kind: "built"; site: Site; reload: boolean; faults: string[]; userFiles: string[] }
  | { kind: "failed"; message: string; userFiles?: string[] };
