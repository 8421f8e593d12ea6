// The modes and features that a build carries.
import type { Mode } from "../../src/engine/mode";
import { Levels } from "../../src/engine/mode";
import { MODES } from "../../src/engine/modes";
import type { Feature, Target } from "../target";
import { quote, suggest, UserError } from "./errors";

export const FEATURES: Feature[] = ["link", "looks", "grid", "sound"];

const nameOf = (mode: Mode) => mode.name.toLowerCase();

/** By their indexes in MODES. */
export const MODE_NAMES = MODES.map((make) => nameOf(make()));

export const modesOf = ({ modes }: Target): string[] =>
  MODE_NAMES.filter((name) => modes === "all" || modes.includes(name));

function hasModeWith(target: Target, levels: Levels): boolean {
  return modesOf(target).some((name) => MODES[MODE_NAMES.indexOf(name)]().levels === levels);
}

export const hasCampaign = (target: Target): boolean => hasModeWith(target, Levels.Campaign);
export const hasDuels = (target: Target): boolean => hasModeWith(target, Levels.Arenas);
export const usesLevels = (target: Target): boolean => hasCampaign(target) || hasDuels(target);

/** A link is for duels, so it goes when they do. */
export const featuresOf = (target: Target): Feature[] =>
  target.features.filter((feature) => feature !== "link" || hasDuels(target));

/** The known names among those that someone typed, each once and in their usual order. */
export function readNames<T extends string>(kind: string, typed: string[], known: T[]): T[] {
  const names = typed.map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !known.includes(name as T));
  if (unknown !== undefined)
    throw new UserError(`unknown ${kind} ${quote(unknown)}. ${suggest(unknown, known)}`);
  return known.filter((name) => names.includes(name));
}

export type Choice = Partial<Pick<Target, "modes" | "features">>;

/** A board with the modes and features that the config chooses in place of its own. */
export function withChoice(target: Target, { modes, features }: Choice): Target {
  return { ...target, modes: modes ?? target.modes, features: features ?? target.features };
}

export function refuseUncarried(target: Target, mode: string): void {
  if (!modesOf(target).includes(mode))
    throw new UserError(`this build for ${target.name} leaves out the mode ${quote(mode)}`);
}
