// A campaign as far as it has been reached, then the player's own levels.
import { game, Outcome, type Setup } from "../../engine/game";
import { Levels } from "../../engine/mode";
import { campaignLength, Level, levelAt, levelCount, levelName } from "../../engine/packed-levels";
import type { Item } from "../../view/rows";
import { fileOf, isCampaign, isQuest } from "../offered";
import { Pref, profile } from "../profile";
import { setupFor } from "../setups";
import { awardStars, parOf, starsOf, starText } from "../stars";
import { showPage } from "./page";

interface Ways {
  play: (setup: Setup) => void;
  back: () => void;
}

const reachedIn = (levels?: Levels) => (isQuest(levels) ? Pref.QuestReached : Pref.Reached);

export function showLevelMenu(mode: number, ways: Ways): void {
  const levels = carried.quest ? catalogue[mode].levels : Levels.Campaign;
  const file = fileOf(levels);
  const campaign = campaignLength(file);
  const reached = Math.min(profile[reachedIn(levels)] || 1, campaign);
  const locked = campaign - reached;
  function item(row: number): Item {
    const level = row + 1 + (row < reached ? 0 : locked);
    const par = carried.stars && parOf(levels, level);
    const stars = par && starsOf(mode, level);
    const goal = "Eat " + levelAt(level, file)[Level.Goal];
    const place = level > campaign ? "Own" : level + "/" + campaign;
    return {
      label: levelName(level, file),
      // A card shows no `about` beside a value.
      value: stars ? starText(stars) + (display.cards ? " par " + par : "") : place,
      about: goal + (par ? ", par " + par : " to clear it"),
      pick: () => ways.play(setupFor(mode, level)),
    };
  }
  const count = isQuest(levels) ? reached : levelCount() - locked;
  showPage({ title: isQuest(levels) ? "Quest" : "Maze", count, item, back: ways.back });
}

/** After a round, gives its stars, and unlocks the level that the campaign goes on with. */
export function noteProgress(): void {
  const next = game.stage + +(game.outcome === Outcome.Won);
  const { levels } = game.mode;
  const pref = reachedIn(levels);
  if (carried.stars) awardStars();
  if (isCampaign(levels) && next <= campaignLength(fileOf(levels)))
    profile[pref] = Math.max(profile[pref], next);
}
