// What goes into a board's Storage.
import { relative } from "node:path";
import { ownPath } from "../disk/paths";
import { VERSION } from "../disk/version";
import { fromBinary } from "../formats/bytes";
import { UserError } from "../formats/errors";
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
import { DEAREST, featuresOf, modesOf, without } from "../targets/contents";
import type { Target } from "../targets/target";
import { packIcon } from "./art/icon";
import { mapOf } from "../compiler/output/program-map";
import { recordedSizes, type Built } from "./dist";
import { describeExcess } from "./explain";
import { packListing } from "../compiler/output/listing";
import { compileProgram, countingProgram } from "./program";
import { assetsOf, type Assets } from "./assets";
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

function allFiles(target: Target, { fixed, levels }: Assets, program: Files): Files {
  const files: Files = { ...fixed, ...levels, ...program };
  // Whatever starts the game comes last, so that a cut upload starts nothing new.
  if (target.start === "launcher") Object.assign(files, launcherFiles(target, Object.keys(files)));
  if (target.start === "boot") files[BOOT_NAME] = fromBinary(BOOT_PROGRAM);
  return files;
}

/** A build for recording the profile on a virtual board. */
export function countingFiles(target: Target, counter: string): Files {
  const assets = assetsOf(target);
  return allFiles(target, assets, countingProgram(target, assets, counter));
}

function assemble(target: Target): Build {
  const assets = assetsOf(target);
  const program = compileProgram(target, assets);
  const dataOf = ({ fixed, levels }: Assets) => sizeOf({ ...fixed, ...levels });
  return {
    ...program,
    target,
    files: allFiles(target, assets, program.files),
    savedBy: (smaller) => program.savedBy(smaller) + dataOf(assets) - dataOf(assetsOf(smaller)),
    vary: assemble,
  };
}

/** An estimate misses what only the optimiser finds, and it is better to try once more than to leave out too much. */
const ESTIMATE_SHARE = 0.75;

/** A board on pins also does without the pictures of its lessons. */
function tightened(target: Target): Target {
  const { display, wiring } = target;
  return { ...target, isTight: true, display: wiring ? { ...display, scene: 0 } : display };
}

/** Its target without as much of what is spare as it takes to fit, by the estimates. */
function trim({ target, files, savedBy }: Build): Target {
  const { spare = [], budget } = target;
  const needed = featuresOf(target).filter((name) => !spare.includes(name));
  let trimmed = target;
  for (const name of spare) {
    const next = { ...without(trimmed, name), trimmed: [...(trimmed.trimmed ?? []), name] };
    const isCarried = [...featuresOf(trimmed), ...modesOf(trimmed)].includes(name);
    const keepsEnough =
      modesOf(next).length && needed.every((each) => featuresOf(next).includes(each));
    if (!isCarried || !keepsEnough) continue;
    if (name === DEAREST && !target.isTight) return tightened(trimmed);
    trimmed = next;
    if (sizeOf(files) - savedBy(trimmed) / ESTIMATE_SHARE <= budget) break;
  }
  return trimmed;
}

/** A board's build, however large. While it is over its budget, it does without what is spare. */
export function buildBoard(target: Target): Build {
  const build = assemble(target);
  const smaller = sizeOf(build.files) > target.budget ? trim(build) : target;
  return smaller === target ? build : buildBoard(smaller);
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
    modules: build.modules.map((path) => relative(ownPath(), path)),
  };
}

export const buildFirmware = (target: Target): Built => toFirmware(buildBoard(target));
