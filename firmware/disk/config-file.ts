import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { CONFIG_BYTES, CONFIG_NAME, parseConfig, type Config } from "../formats/config";
import type { Level } from "../formats/level/format";
import { readLevel } from "./level-files";
import { readUserFile } from "./user-files";

/** The named file, which must exist; or else the current folder's, which need not. */
export function readConfig(file?: string): Config {
  if (!file && !existsSync(CONFIG_NAME)) return {};
  const config = readUserFile(file ?? CONFIG_NAME, CONFIG_BYTES, parseConfig);
  const folder = dirname(file ?? CONFIG_NAME);
  const locate = (path: string) => resolve(folder, path.replaceAll("\\", "/"));
  const { diy } = config;
  if (diy?.screen.setup) diy.screen.setup = locate(diy.screen.setup);
  if (diy?.setup) diy.setup = locate(diy.setup);
  return { ...config, levels: config.levels?.map(locate), folder: resolve(folder) };
}

export function ownLevels(config: Config): Level[] {
  return (config.levels ?? []).map(readLevel);
}
