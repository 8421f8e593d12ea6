// The modes and features that a build carries.
import { Levels } from "../../src/engine/mode";
import { MODES } from "../../src/engine/modes";
import { quote, UserError } from "../formats/errors";
import { MODE_NAMES, type Choice, type Feature } from "../formats/names";
import type { Target } from "./target";

export const modesOf = ({ modes }: Target): string[] =>
  MODE_NAMES.filter((name) => modes === "all" || modes.includes(name));

function hasModeWith(target: Target, levels: Levels): boolean {
  return modesOf(target).some((name) => MODES[MODE_NAMES.indexOf(name)]().levels === levels);
}

export const hasCampaign = (target: Target): boolean => hasModeWith(target, Levels.Campaign);
export const hasDuels = (target: Target): boolean => hasModeWith(target, Levels.Arenas);
export const usesLevels = (target: Target): boolean => hasCampaign(target) || hasDuels(target);

/** A link is for duels, so it goes when they do. A terminal has no looks. */
export const featuresOf = (target: Target): Feature[] =>
  target.features.filter((feature) =>
    feature === "link"
      ? hasDuels(target)
      : feature !== "looks" || target.display.colours !== "text",
  );

/** A board with the modes and features that the config chooses in place of its own. */
export function withChoice(target: Target, { modes, features }: Choice): Target {
  return { ...target, modes: modes ?? target.modes, features: features ?? target.features };
}

export function refuseUncarried(target: Target, mode: string): void {
  if (!modesOf(target).includes(mode))
    throw new UserError(`this build for ${target.name} leaves out the mode ${quote(mode)}`);
}
