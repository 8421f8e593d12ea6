// The modes that this build offers. A mode keeps its index in MODES whichever others are left out.
import { game } from "../engine/game";
import { Levels } from "../engine/mode";
import { levels as files } from "../engine/packed-levels";

/** The index in MODES of the nth mode on offer. */
export function offered(nth: number): number {
  return carried.modes ? carried.modes[nth] : nth;
}

/** The last game's mode, or the first on offer if there has been none. */
export const currentMode = (): number => game.setup.mode || offered(0);

export const isQuest = (levels?: Levels): boolean => carried.quest && levels === Levels.Quest;
/** Either of the two. */
export const isCampaign = (levels?: Levels): boolean =>
  (carried.campaign && levels === Levels.Campaign) || isQuest(levels);
export const isDuel = (levels?: Levels): boolean => carried.duels && levels === Levels.Arenas;

/** The file of a campaign's levels, unless it is the usual one. */
export const fileOf = (levels?: Levels): Uint8Array | undefined =>
  isQuest(levels) ? files.quest : undefined;
