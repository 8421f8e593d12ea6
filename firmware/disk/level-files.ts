import { readdirSync } from "node:fs";
import { LIMITS, type Level } from "../formats/level/format";
import { parseLevel } from "../formats/level/parse";
import { ownPath } from "./paths";
import { readUserFile } from "./user-files";

export function readLevel(path: string): Level {
  return readUserFile(path, LIMITS.bytes, parseLevel);
}

/** The levels of Maze, in the order of their file names. */
export function readCampaign(): Level[] {
  const files = readdirSync(ownPath("src/levels")).filter((file) => file.endsWith(".txt"));
  return files.sort().map((file) => readLevel(ownPath("src/levels", file)));
}
