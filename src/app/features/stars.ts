// A level of a campaign earns a star for clearing it, one for losing no life, and one for meeting its par.
import { attempt } from "../../engine/campaign";
import { game, Outcome } from "../../engine/game";
import { campaignLength, Level, levelAt } from "../../engine/packed-levels";
import { paintShower } from "../../view/burst";
import { isThinking } from "../../view/thinking";
import { hasCampaign, hasPuzzles, modeName, nameOf } from "../modes";
import { entryOf, setEntry } from "../saves/entries";
import type { Fanfare, Feature } from "./feature";

const MOST_STARS = 3;
/** A file of levels counts them in a byte. */
const MOST_LEVELS = 255;

/** Stars fall over the whole arena, a row at a time, and stay. */
const FINALE: Fanfare = {
  milliseconds: 60,
  hertz: 1500,
  rise: 150,
  frames: 14,
  paint: (frame) => paintShower(frame - 1),
};

/** The player's own levels have none. Nor have a replay's, which are only a part of the campaign. */
function parOf(mode: number, levels: Uint8Array, level: number): number {
  if (hasPuzzles(catalogue[mode].levels))
    return level > campaignLength(levels) ? 0 : levelAt(levels, level)[Level.Goal];
  const all = pars[mode];
  return (all.length === campaignLength(levels) && all[level - 1]) || 0;
}

const parInPlay = () =>
  hasCampaign(game.mode.levels) ? parOf(game.setup.mode, game.levels, game.stage) : 0;
const starsOf = (name: string, level: number) => entryOf(`stars:${name}`, level) || 0;
const movesMade = () => game.tick - (isThinking() ? 0 : attempt.firstTick);

/** The font draws # as a star. */
const starText = (count: number) => "###--".substr(MOST_STARS - count, MOST_STARS);

/** For the round that has just ended. */
function starsEarned(): number {
  const par = game.outcome === Outcome.Won && !game.setup.length && parInPlay();
  if (par && isThinking()) return game.mode.thinking!.stars();
  return par ? 1 + +!attempt.crashes + +(movesMade() <= par) : 0;
}

function rating(): string | undefined {
  const earned = starsEarned();
  return earned ? starText(earned) + " in " + movesMade() + " moves" : undefined;
}

/** For a game that is over: whether it ended by clearing the last level of a campaign. */
const isFinale = () => game.outcome === Outcome.Won && !isThinking() && !!parInPlay();

function finale(score: string): string[] {
  let total = 0;
  for (let level = 1; level <= game.stage; level++) total += starsOf(modeName(), level);
  const stars = total + " of " + MOST_STARS * game.stage + " stars";
  return [game.mode.name + " is won!", stars, score].concat(rating() || []);
}

export const stars: Feature = {
  roundOver() {
    const earned = starsEarned();
    if (earned && earned > starsOf(modeName(), game.stage))
      setEntry(`stars:${modeName()}`, game.stage, earned, MOST_LEVELS);
  },
  aim() {
    const par = parInPlay();
    return par && !isThinking() ? "### in " + par + " moves" : undefined;
  },
  rating,
  ending: (score) => (isFinale() ? finale(score) : undefined),
  fanfare: () => (isFinale() ? FINALE : undefined),
  report(progress) {
    if (parInPlay()) progress.stars = starsOf(modeName(), game.stage);
  },
  describeLevel(row, mode, levels, level) {
    const par = parOf(mode, levels, level);
    if (!par) return;
    const held = starsOf(nameOf(mode), level);
    row.about += " in " + par + " moves";
    if (held) row.value = starText(held);
  },
};
