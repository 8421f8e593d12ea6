// The campaign as far as it has been reached, then the player's own levels.
import { game, Outcome, type Setup } from "../../engine/game";
import { campaignLength, Level, levelAt, levelCount, levelName } from "../../engine/packed-levels";
import type { Item } from "../../view/rows";
import { isCampaign } from "../offered";
import { Pref, profile } from "../profile";
import { setupFor } from "../setups";
import { showPage } from "./page";

interface Ways {
  play: (setup: Setup) => void;
  back: () => void;
}

export function showLevelMenu(mode: number, ways: Ways): void {
  const campaign = campaignLength();
  const reached = Math.min(profile[Pref.Reached], campaign);
  const locked = campaign - reached;
  function item(row: number): Item {
    const level = row + 1 + (row < reached ? 0 : locked);
    return {
      label: levelName(level),
      value: level > campaign ? "Own" : level + "/" + campaign,
      about: "Eat " + levelAt(level)[Level.Goal] + " to clear it",
      pick: () => ways.play(setupFor(mode, level)),
    };
  }
  showPage({ title: "Maze", count: levelCount() - locked, item, back: ways.back });
}

/** After a round, unlocks the level that the campaign goes on with. */
export function noteProgress(): void {
  "cold";
  const next = game.stage + +(game.outcome === Outcome.Won);
  if (isCampaign(game.mode.levels) && next <= campaignLength())
    profile[Pref.Reached] = Math.max(profile[Pref.Reached], next);
}
