// A level of a campaign earns a star for clearing it, one for losing no life, and one for meeting its par.
import { game, Outcome } from "../engine/game";
import type { Levels } from "../engine/mode";
import { campaignLength } from "../engine/packed-levels";
import { entry, raiseEntry } from "./book";
import { Entry } from "./book-format";
import { fileOf, isCampaign, isQuest } from "./offered";

export const MOST_STARS = 3;
const LEVELS = 12;

/** In moves, by level. A bot that takes the shortest safe way meets each in about nine games out of ten. */
const MAZE_PARS = [85, 105, 80, 130, 90, 145, 170, 175, 130, 155, 400, 160];
const QUEST_PARS = [40, 60, 90, 80, 110, 130, 150, 125, 150, 175, 265, 270];

/** How the game stood as the level began. */
export const attempt = { tick: 0, lives: 0 };

export function beginAttempt(): void {
  attempt.tick = game.tick;
  attempt.lives = game.lives;
}

/** The player's own levels have none. Nor have a replay's, which are only a part of the campaign. */
export function parOf(levels: Levels | undefined, level: number): number | undefined {
  if (!isCampaign(levels) || campaignLength(fileOf(levels)) !== LEVELS) return undefined;
  return (isQuest(levels) ? QUEST_PARS : MAZE_PARS)[level - 1];
}

const keyOf = (mode: number, level: number) => Entry.Stars + mode * 64 + level;

export const starsOf = (mode: number, level: number): number => entry(keyOf(mode, level));
export const movesMade = (): number => game.tick - attempt.tick;

/** The font draws # as a star. */
export const starText = (stars: number): string => "###--".substr(MOST_STARS - stars, MOST_STARS);

/** For the round that has just ended. */
export function starsEarned(): number {
  const par =
    game.outcome === Outcome.Won && !game.setup.length && parOf(game.mode.levels, game.stage);
  return par ? 1 + +(game.lives >= attempt.lives) + +(movesMade() <= par) : 0;
}

export function awardStars(): void {
  const stars = starsEarned();
  if (stars) raiseEntry(keyOf(game.setup.mode, game.stage), stars);
}

export function totalStars(mode: number, levels: number): number {
  let total = 0;
  for (let level = 1; level <= levels; level++) total += starsOf(mode, level);
  return total;
}
