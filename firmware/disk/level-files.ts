import { existsSync, readdirSync } from "node:fs";
import { isCampaign, Levels } from "../../src/engine/mode";
import { UserError } from "../formats/errors";
import { LIMITS, type Level } from "../formats/level/format";
import { parseLevel } from "../formats/level/parse";
import { levelsKindOf, MODE_NAMES } from "../formats/names";
import { ownPath } from "./paths";
import { readUserFile } from "./user-files";

export function readLevel(path: string): Level {
  return readUserFile(path, LIMITS.bytes, parseLevel);
}

/** The campaign that shares its file with the player's own levels. */
export const WITH_OWN = MODE_NAMES.find((name) => levelsKindOf(name) === Levels.CampaignAndOwn)!;

export const folderOf = (campaign: string): string => `src/levels/${campaign}`;

/** In the order of their file names. */
export function readCampaign(name = WITH_OWN): Level[] {
  const folder = ownPath(folderOf(name));
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /\.txt$/.test(file)) : [];
  if (!files.length || files.length > LIMITS.campaign)
    throw new UserError(
      `${folderOf(name)} must hold from 1 to ${LIMITS.campaign} levels, as .txt files.`,
    );
  return files.sort().map((file) => readLevel(ownPath(folderOf(name), file)));
}

/** By the names of their modes. */
export function readCampaigns(): Record<string, Level[]> {
  const names = MODE_NAMES.filter((name) => isCampaign(levelsKindOf(name)));
  return Object.fromEntries(names.map((name) => [name, readCampaign(name)]));
}
