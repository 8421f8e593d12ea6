import { placeFood } from "../food";
import { game, Outcome } from "../game";
import { Levels, type Mode } from "../mode";
import { Level, levelAt, LevelFile, openLevel } from "../packed-levels";
import { endRound } from "../round";
import { hearts } from "./status";

export function maze(): Mode {
  "cold";
  return {
    name: "Maze",
    about: "Walls, gaps, portals",
    width: 20,
    height: 14,
    levels: Levels.Campaign,
    lives: 3,
    begin() {
      if (game.outcome === Outcome.Won) game.stage++;
      openLevel();
      placeFood();
      // Foods eaten before a lost life still count.
      game.left = game.left || levelAt(game.stage)[Level.Goal];
    },
    fed() {
      // The player's own levels follow the campaign's, and each stands alone.
      if (!--game.left) endRound(Outcome.Won, game.stage < game.levels[LevelFile.CampaignCount]);
    },
    status: () => "Eat " + game.left + hearts(),
  };
}
