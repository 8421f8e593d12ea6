// The files that lie beside the program: the art, the levels, and the owner's code for a screen.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LEVELS_NAME, QUEST_NAME } from "../../src/engine/packed-levels";
import { readCampaign, readQuest } from "../disk/level-files";
import { ownPath } from "../disk/paths";
import { ART_NAME } from "../drivers/art-files";
import { SETUP_NAME } from "../drivers/wiring";
import { fromBinary } from "../formats/bytes";
import { packLevels } from "../formats/level/pack";
import { MODE_NAMES } from "../formats/names";
import type { Files } from "../formats/storage";
import { carriesCampaign, hasQuest, modesOf } from "../targets/contents";
import type { Target } from "../targets/target";
import { packArt } from "./art/pack";

export interface Assets {
  /** The program starts only beside these very files. */
  fixed: Files;
  levels: Files;
  /** Of each Part of the art. */
  artSizes: number[];
}

const kept = new Map<string, { source: string; made: unknown }>();

/** Packing takes a tenth of a build's time, so it is done again only after a file in the folder has changed. */
function packedFrom<T>(folder: string, key: unknown, pack: () => T): T {
  const source = readdirSync(ownPath(folder), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name + readFileSync(join(ownPath(folder), name), "latin1"))
    .join();
  const name = folder + JSON.stringify(key);
  if (kept.get(name)?.source !== source) kept.set(name, { source, made: pack() });
  return kept.get(name)!.made as T;
}

export function assetsOf(target: Target): Assets {
  const { display, setup } = target;
  const scenes = MODE_NAMES.indexOf(modesOf(target).at(-1)!) + 1;
  const art = packedFrom("src/view/art", [display, scenes], () => packArt(display, scenes));
  const campaign = () => packedFrom("src/levels", "", () => packLevels(readCampaign()));
  const quest = () => packedFrom("src/levels/quest", "", () => packLevels(readQuest()));
  return {
    fixed: {
      ...(art.length && { [ART_NAME]: Uint8Array.from(art.flat()) }),
      ...(setup && { [SETUP_NAME]: fromBinary(setup) }),
    },
    levels: {
      [LEVELS_NAME]: carriesCampaign(target) ? campaign() : packLevels([]),
      ...(hasQuest(target) && { [QUEST_NAME]: quest() }),
    },
    artSizes: art.map((part) => part.length),
  };
}
