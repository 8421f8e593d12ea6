// What goes into a board's Storage.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LEVELS_NAME } from "../../../src/engine/level";
import type { Target } from "../../target";
import { packIcon } from "../art/icon";
import { packArt } from "../art/pack";
import { fromBinary } from "../bytes";
import { UserError } from "../errors";
import {
  APP_NAME,
  BOOT_NAME,
  BOOT_PROGRAM,
  ICON_NAME,
  INFO_NAME,
  SAVE_NAMES,
  sizeOf,
  type Files,
  type Firmware,
} from "../firmware";
import { packLevels } from "../level/pack";
import { readCampaign } from "../level/read";
import { VERSION } from "../version";
import { compile } from "./compile";

function launcherFiles(target: Target, others: string[]): Files {
  const files = [INFO_NAME, ICON_NAME, ...others].join(",");
  const info = {
    id: "adder",
    name: "Adder",
    src: APP_NAME,
    icon: ICON_NAME,
    version: VERSION,
    tags: "game",
    files,
    data: SAVE_NAMES.join(","),
  };
  return {
    [ICON_NAME]: packIcon(target.display.colours),
    [INFO_NAME]: fromBinary(JSON.stringify(info)),
  };
}

export async function buildFirmware(target: Target): Promise<Firmware> {
  const { files: program, map } = await compile(target.id);
  const files: Files = {
    ...packArt(target.display),
    [LEVELS_NAME]: packLevels(readCampaign()),
    ...program,
  };
  // Whatever starts the game comes last, so that a cut upload starts nothing new.
  if (target.start === "launcher") Object.assign(files, launcherFiles(target, Object.keys(files)));
  if (target.start === "boot") files[BOOT_NAME] = fromBinary(BOOT_PROGRAM);
  const over = sizeOf(files) - target.budget;
  if (over > 0)
    throw new UserError(`${target.id} is ${over} bytes over its budget of ${target.budget}.`);
  return { target, files, map };
}

export function writeFirmware({ target, files }: Firmware, dist: string): void {
  const folder = join(dist, target.id);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
}
