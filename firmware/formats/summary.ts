// What a save says of its player, for tables.
import { medalsFor } from "../../src/app/features/daily/medals";
import { Arena, arenaIn, speedIn } from "../../src/app/features/records/keys";
import { Levels } from "../../src/engine/mode";
import { levelsKindOf, MODE_NAMES, modeNamed } from "./names";
import { contentsOf, entriesIn, pairsIn } from "./saves";
import type { Files } from "./storage";

export interface Summary {
  games: number;
  foods: number;
  longest: number;
  bestStreak: number;
  /** Of each mode that has been played. */
  modes: {
    name: string;
    best: number;
    isUnfinished: boolean;
    records: { arena: string; speed: number; score: number }[];
    /** By level. */
    stars: Map<number, number>;
  }[];
  /** By the days from the start of 1970, for each on which a daily game was played. */
  days: Map<number, { score: number; medals: number }>;
}

function arenaName(mode: string, arena: number): string {
  if (arena >= Arena.Named) return "A level of your own";
  if (arena >= Arena.Open) return `${(arena >> 8) & 255} x ${arena & 255}`;
  return `${levelsKindOf(mode) === Levels.Stages ? "Stage" : "Level"} ${arena}`;
}

/** Throws for a save from a newer Adder. */
export function summarise(files: Files): Summary {
  const contents = contentsOf(files);
  const note = (tag: `${string}:${string}`) => contents?.notes.get(tag) ?? 0;
  const section = (tag: `${string}:${string}`) => contents?.sections.get(tag);
  const runs = pairsIn(section("daily:runs"));
  const days: Summary["days"] = new Map();
  for (const [first, last] of runs)
    for (let day = Math.max(first, last - 366); day <= last; day++)
      days.set(day, { score: 0, medals: 0 });
  for (const [day, score] of entriesIn(section("daily:bests")))
    days.set(day, { score, medals: medalsFor(day, score) });
  const modes = MODE_NAMES.map((mode) => ({
    name: modeNamed(mode).name,
    best: note(`best:${mode}`),
    isUnfinished: !!section(`game:${mode}`),
    records: [...entriesIn(section(`records:${mode}`))]
      .filter(([, score]) => score)
      .sort(([one], [other]) => one - other)
      .map(([key, score]) => ({
        arena: arenaName(mode, arenaIn(key)),
        speed: speedIn(key),
        score,
      })),
    stars: entriesIn(section(`stars:${mode}`)),
  }));
  return {
    games: note("total:games"),
    foods: note("total:foods"),
    longest: note("total:longest"),
    bestStreak: Math.max(note("total:streak"), ...runs.map(([first, last]) => last - first + 1)),
    modes: modes.filter(({ best, isUnfinished, stars }) => best || isUnfinished || stars.size),
    days,
  };
}

export const starsIn = (stars: Map<number, number>): number =>
  [...stars.values()].reduce((sum, count) => sum + count, 0);

/** What would be lost with it. */
export function describeSave(files: Files): string {
  const { modes, days } = summarise(files);
  const parts = modes.map(({ name, best, stars, isUnfinished }) => {
    const facts = [
      best && `best ${best}`,
      stars.size && `${starsIn(stars)} stars`,
      isUnfinished && "an unfinished game",
    ];
    return `${name} (${facts.filter(Boolean).join(", ")})`;
  });
  if (days.size) parts.push(`the daily games of ${days.size} day${days.size > 1 ? "s" : ""}`);
  return parts.length
    ? `its settings, ${parts.join(", ")}`
    : "its settings, as it has no progress yet";
}
