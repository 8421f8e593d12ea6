// The modes and features that a build carries.
import { DAILY_COLUMNS, DAILY_MODES, DAILY_ROWS } from "../../src/app/features/daily/calendar";
import { isCampaign, Levels } from "../../src/engine/mode";
import { quote, UserError } from "../formats/errors";
import { levelsKindOf, MODE_NAMES, PUZZLES, type Choice, type Feature } from "../formats/names";
import type { Target } from "./target";

/** What may go, in this order, until a build is within its budget. */
export const SPARE = "quest records looks grid duel hunt maze retro timed stars puzzle".split(" ");
/** Sooner than lose this or any that follows it, a build is made slower. */
export const DEAREST = "duel";
/** An owner who asks for a feature would sooner lose the puzzles than a mode that has a clock. */
const SPARE_FOR_FEATURES = [...new Set(["quest", PUZZLES, "stars", ...SPARE])];

/** A board with less Storage than this has only the first two chapters of puzzles. */
const ALL_PUZZLES_BYTES = 36 * 1024;
const FEW_PUZZLES = 20;

export const carriedLevels = <T>(mode: string, levels: T[], { budget }: { budget: number }): T[] =>
  mode === PUZZLES && budget < ALL_PUZZLES_BYTES ? levels.slice(0, FEW_PUZZLES) : levels;

export const modesOf = ({ modes, tooLarge }: Target): string[] =>
  MODE_NAMES.filter(
    (name) => (modes === "all" || modes.includes(name)) && !tooLarge?.includes(name),
  );

const hasModeWith = (target: Target, levels: Levels) =>
  modesOf(target).some((name) => levelsKindOf(name) === levels);

export const campaignsOf = (target: Target): string[] =>
  modesOf(target).filter((name) => isCampaign(levelsKindOf(name)));
export const hasDuels = (target: Target): boolean => hasModeWith(target, Levels.Arenas);
/** Whether it has a use for the player's own levels, and for the campaign that shares their file. */
export const usesLevels = (target: Target): boolean =>
  hasModeWith(target, Levels.CampaignAndOwn) || hasDuels(target);
export const carriesCampaign = (target: Target): boolean =>
  usesLevels(target) && !target.lacksCampaign;

/** Those that it asks for and can have. A link needs duels, for one, and a terminal has no looks. */
export function featuresOf(target: Target): Feature[] {
  const { wiring, display } = target;
  const hasRecords = target.features.includes("records");
  const isDailyFair =
    display.bigColumns === DAILY_COLUMNS &&
    display.bigRows === DAILY_ROWS &&
    DAILY_MODES.every((mode) => modesOf(target).includes(mode));
  const canHave: Record<Feature, boolean> = {
    link: hasDuels(target) && !wiring,
    looks: display.colours !== "text",
    grid: true,
    sound: !wiring || !!wiring.buzzer,
    records: true,
    stars: !!campaignsOf(target).length,
    daily: hasRecords && isDailyFair,
  };
  return target.features.filter((feature) => canHave[feature]);
}

/** A board with the modes and features that the config chooses in place of its own. What it chooses is never spare. */
export function withChoice(target: Target, { modes, features }: Choice): Target {
  const chosen = { ...target, modes: modes ?? target.modes, features: features ?? target.features };
  if (!modesOf(chosen).length)
    throw new UserError(
      `None of the modes in the config fits the screen of ${target.id}. Add classic.`,
    );
  const named = [...(modes ?? []), ...(features ?? [])];
  // A board makes room for the features that its owner asks for.
  const spare = target.spare ?? (features && SPARE_FOR_FEATURES);
  return spare ? { ...chosen, spare: spare.filter((name) => !named.includes(name)) } : chosen;
}

export function without(target: Target, name: string): Target {
  const others = (each: string) => each !== name;
  return {
    ...target,
    modes: modesOf(target).filter(others),
    features: featuresOf(target).filter(others),
  };
}

/** What a build lacks that its owner did not ask it to, in words. */
export function describeOmissions(target: Target): string[] {
  const { id, tooLarge = [], trimmed = [], lacksCampaign, budget, display } = target;
  const large = [
    ...tooLarge,
    ...(lacksCampaign && hasDuels(target) ? ["the duel's built-in arenas"] : []),
  ];
  const lines = large.length
    ? [`Left out of ${id}, as its screen is too small: ${large.join(", ")}.`]
    : [];
  const advice = target.wiring
    ? 'If the board has more Storage, raise "budget".'
    : 'To keep one of those, name it in "modes", or ask for fewer "features".';
  if (trimmed.length)
    lines.push(`Left out of ${id}, to fit ${budget / 1024} kB: ${trimmed.join(", ")}. ${advice}`);
  if (display.isNarrow)
    lines.push(
      `Some words are cut short on a screen ${display.width} wide.` +
        (display.height > display.width ? " Rotated by a quarter, it has more room for them." : ""),
    );
  if (display.colours === "mono" && display.depth)
    lines.push(`The game is in two colours. For more, list the screen's as "palette".`);
  return lines;
}

export function refuseUncarried(target: Target, mode: string): void {
  if (!modesOf(target).includes(mode))
    throw new UserError(`this build for ${target.name} leaves out the mode ${quote(mode)}`);
}
