// The names by which files refer to modes and features.
import { Levels, type Mode } from "../../src/engine/mode";
import { MODES } from "../../src/engine/modes";
import { quote, suggest, UserError } from "./errors";

/** docs/config.md says what each is. */
export const FEATURES = ["link", "looks", "grid", "sound", "records", "stars", "daily"] as const;

export type Feature = (typeof FEATURES)[number];

const nameOf = (mode: Mode) => mode.name.toLowerCase();

/** By their indexes in MODES. */
export const MODE_NAMES = MODES.map((make) => nameOf(make()));

export const modeNamed = (name: string): Mode => MODES[MODE_NAMES.indexOf(name)]();
/** What the level means in a mode. */
export const levelsKindOf = (name: string): Levels | undefined => modeNamed(name).levels;

export const PUZZLE_MODE = MODES.findIndex((make) => make().levels === Levels.Puzzles);
export const PUZZLES = MODE_NAMES[PUZZLE_MODE];

/** The known names among those that someone typed, each once and in their usual order. */
export function readNames<T extends string>(
  kind: string,
  typed: string[],
  known: readonly T[],
): T[] {
  const names = typed.map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !known.includes(name as T));
  if (unknown !== undefined)
    throw new UserError(`unknown ${kind} ${quote(unknown)}. ${suggest(unknown, known)}`);
  return known.filter((name) => names.includes(name));
}

/** What a config may choose in place of a board's own. */
export interface Choice {
  modes?: string[];
  features?: Feature[];
}
