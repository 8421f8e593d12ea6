import { readdirSync } from "node:fs";
import { LIMITS, type Level } from "../formats/level/format";
import { parseLevel } from "../formats/level/parse";
import { ownPath } from "./paths";
import { readUserFile } from "./user-files";

export function readLevel(path: string): Level {
  return readUserFile(path, LIMITS.bytes, parseLevel);
}

/** In the order of their file names. */
function readFolder(folder: string): Level[] {
  const files = readdirSync(ownPath(folder)).filter((file) => file.endsWith(".txt"));
  return files.sort().map((file) => readLevel(ownPath(folder, file)));
}

/** The levels of Maze, and those of Quest. */
export const readCampaign = (): Level[] => readFolder("src/levels");
export const readQuest = (): Level[] => readFolder("src/levels/quest");
