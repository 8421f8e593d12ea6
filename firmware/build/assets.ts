// The files that lie beside the program: the art, the levels, and the owner's code for a screen.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { folderOf, readCampaign, WITH_OWN } from "../disk/level-files";
import { ownPath } from "../disk/paths";
import { ART_NAME } from "../drivers/art-files";
import { SETUP_NAME } from "../drivers/wiring";
import { fromBinary } from "../formats/bytes";
import { quote, UserError } from "../formats/errors";
import { packLevels } from "../formats/level/pack";
import { PUZZLES } from "../formats/names";
import { levelsFileOf, type Files } from "../formats/storage";
import { hasSpareStorage } from "../targets/budgets";
import { campaignsOf, carriedLevels, carriesCampaign, modesOf } from "../targets/contents";
import { fits } from "../targets/level-fit";
import type { Target } from "../targets/target";
import { packArt } from "./art/pack";

export interface Assets {
  /** The program starts only beside these very files. */
  fixed: Files;
  levels: Files;
  /** By the name of each campaign: the par of each level, or 0. */
  pars: Record<string, number[]>;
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

function packCampaign(name: string, target: Target): { file: Uint8Array; pars: number[] } {
  const levels = carriedLevels(name, readCampaign(name), target);
  return packedFrom(folderOf(name), [target.display, levels.length], () => {
    const misfit = levels.find((level) => !fits(level, target));
    if (misfit)
      throw new UserError(
        `${folderOf(name)}: the level ${quote(misfit.name)} is too large for ${target.name}.`,
      );
    return {
      file: packLevels(levels),
      pars: name === PUZZLES ? [] : levels.map(({ par }) => par ?? 0),
    };
  });
}

export const hasIcons = (target: Target): boolean =>
  !!target.display.scene && hasSpareStorage(target);

export function assetsOf(target: Target): Assets {
  const { display, setup } = target;
  const modes = modesOf(target);
  const art = packedFrom("src/view/art", [display, modes, hasIcons(target)], () =>
    packArt(display, modes, hasIcons(target)),
  );
  const names = new Set([...(carriesCampaign(target) ? [WITH_OWN] : []), ...campaignsOf(target)]);
  const campaigns = [...names].map((name) => ({ name, ...packCampaign(name, target) }));
  return {
    fixed: {
      ...(art.length && { [ART_NAME]: Uint8Array.from(art.flat()) }),
      ...(setup && { [SETUP_NAME]: fromBinary(setup) }),
    },
    levels: {
      [LEVELS_NAME]: packLevels([]),
      ...Object.fromEntries(campaigns.map(({ name, file }) => [levelsFileOf(name), file])),
    },
    pars: Object.fromEntries(campaigns.map(({ name, pars }) => [name, pars])),
    artSizes: art.map((part) => part.length),
  };
}
