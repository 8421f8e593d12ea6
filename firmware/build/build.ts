// What goes into a board's Storage.
import { LEVELS_NAME, QUEST_NAME } from "../../src/engine/packed-levels";
import { readCampaign, readQuest } from "../disk/level-files";
import { VERSION } from "../disk/version";
import { fromBinary } from "../formats/bytes";
import { UserError } from "../formats/errors";
import { packLevels } from "../formats/level/pack";
import { MODE_NAMES } from "../formats/names";
import {
  APP_NAME,
  BOOT_NAME,
  BOOT_PROGRAM,
  ICON_NAME,
  INFO_NAME,
  SAVE_NAMES,
  sizeOf,
  type Files,
} from "../formats/storage";
import { ART_NAME } from "../drivers/art-files";
import { SETUP_NAME } from "../drivers/wiring";
import { carriesCampaign, featuresOf, hasQuest, modesOf, without } from "../targets/contents";
import type { Target } from "../targets/target";
import { packIcon } from "./art/icon";
import { packArt } from "./art/pack";
import { mapOf } from "../compiler/output/program-map";
import { recordedSizes, type Built } from "./dist";
import { describeExcess } from "./explain";
import { packListing } from "../compiler/output/listing";
import { openProgram, type Compiler } from "./program";
import { sizesOf, type Build } from "./sizes";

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

function assemble(target: Target, compile: Compiler): Build {
  const art = packArt(target.display, MODE_NAMES.indexOf(modesOf(target).at(-1)!) + 1);
  const fixed = {
    ...(art.length && { [ART_NAME]: Uint8Array.from(art.flat()) }),
    ...(target.setup && { [SETUP_NAME]: fromBinary(target.setup) }),
  };
  const levels = {
    [LEVELS_NAME]: packLevels(carriesCampaign(target) ? readCampaign() : []),
    ...(hasQuest(target) && { [QUEST_NAME]: packLevels(readQuest()) }),
  };
  const program = compile(target, { fixed, levels, artSizes: art.map((part) => part.length) });
  const files: Files = { ...fixed, ...levels, ...program.files };
  // Whatever starts the game comes last, so that a cut upload starts nothing new.
  if (target.start === "launcher") Object.assign(files, launcherFiles(target, Object.keys(files)));
  if (target.start === "boot") files[BOOT_NAME] = fromBinary(BOOT_PROGRAM);
  return { ...program, target, files, vary: (other) => assemble(other, compile) };
}

/** A board's build, however large. While it is over its budget, it does without what is spare. */
export function buildBoard(target: Target): Build {
  let build = assemble(target, openProgram());
  for (const name of target.spare ?? []) {
    const { target: tried, files } = build;
    const modes = modesOf(tried);
    const canGo = [...featuresOf(tried), ...(modes.length > 1 ? modes : [])].includes(name);
    if (canGo && sizeOf(files) > target.budget)
      build = build.vary({ ...without(tried, name), trimmed: [...(tried.trimmed ?? []), name] });
  }
  return build;
}

/** Throws if the build is over its board's budget. */
export function toFirmware(build: Build): Built {
  const { target, files, code } = build;
  if (sizeOf(files) > target.budget)
    throw new UserError(describeExcess(build, recordedSizes(target)));
  return {
    target,
    files,
    map: JSON.stringify(mapOf(code)),
    sizes: sizesOf(build),
    listing: packListing(code),
  };
}

export const buildFirmware = (target: Target): Built => toFirmware(buildBoard(target));
