// The modes that this build has, by their indexes in MODES.
import { game } from "../engine/game";
import { isCampaign, Levels, playsLevels } from "../engine/mode";
import { levelsName } from "../engine/packed-levels";

/** A build with no such mode drops whatever follows from these. */
export const hasCampaign = (levels?: Levels): boolean => carried.campaigns && isCampaign(levels);
export const isDuel = (levels?: Levels): boolean => carried.duels && levels === Levels.Arenas;
export const hasPuzzles = (levels?: Levels): boolean =>
  carried.puzzles && levels === Levels.Puzzles;

/** By their indexes: those that have a row in the main menu, or those that do not. The build works these out. */
function modesWhere(isFeatured: boolean): number[] {
  return catalogue
    .map((_, mode) => mode)
    .filter((mode) => !!catalogue[mode].featured === isFeatured);
}

function firstMode(): number {
  return modesWhere(true).filter((mode) => catalogue[mode].levels !== Levels.Puzzles)[0] || 0;
}

export const FEATURED = modesWhere(true);
export const OTHERS = modesWhere(false);
/** A new player's. */
export const FIRST_MODE = firstMode();

export const nameOf = (mode: number): string => carried.modes[mode];
/** That of the game in hand. */
export const modeName = (): string => game.mode.name.toLowerCase();

export function readLevels(file: string): Uint8Array {
  return new Uint8Array(board.system.bufferOf(board.system.read(file)));
}

/** A mode that has none never looks at them. */
export function levelsOf(mode: number): Uint8Array {
  const { levels } = catalogue[mode];
  return playsLevels(levels) ? readLevels(levelsName(nameOf(mode), levels)) : game.levels;
}
