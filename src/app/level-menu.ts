import { game } from "../engine/game";
import { Level, levelAt, LevelFile, levelName } from "../engine/packed-levels";
import { showMenu } from "./menus";
import { showPage } from "./page";
import { Pref, profile } from "./profile";
import { play, setupFor } from "./start";

/** The campaign as far as it has been reached, then the player's own levels. */
export function showLevels(mode: number): void {
  const campaign = game.levels[LevelFile.CampaignCount];
  const reached = Math.min(profile[Pref.Reached], campaign);
  showPage(
    reached + game.levels[LevelFile.Count] - campaign,
    (index) => {
      const level = index + 1 + (index < reached ? 0 : campaign - reached);
      return {
        label: levelName(level),
        value: level > campaign ? "Own" : level + "/" + campaign,
        about: "Eat " + levelAt(level)[Level.Goal] + " to clear it",
        pick: () => play(setupFor(mode, level)),
      };
    },
    showMenu,
  );
}
