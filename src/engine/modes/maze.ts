import { placeFood } from "../food";
import { game, Outcome } from "../game";
import { Levels, type Mode } from "../mode";
import { campaignLength, Level, levelAt, openLevel } from "../packed-levels";
import { endRound } from "../round";
import { Slot } from "../slots";

export const mazeState = { foodsToGoal: 0 };

export function maze(): Mode {
  return {
    name: "Maze",
    summary: "Walls, portals",
    lesson: ["Eat enough food", "to clear the level"],
    width: 20,
    height: 14,
    levels: Levels.Campaign,
    lives: 3,
    begin() {
      if (game.outcome === Outcome.Won) game.stage++;
      openLevel();
      placeFood();
      // Foods eaten before a lost life still count.
      mazeState.foodsToGoal ||= levelAt(game.stage)[Level.Goal];
    },
    fed() {
      // The player's own levels follow the campaign's, and each stands alone.
      if (!--mazeState.foodsToGoal) endRound(Outcome.Won, game.stage < campaignLength());
    },
    status: () => "Eat " + mazeState.foodsToGoal,
    tally: (stage) => "Food +" + levelAt(stage)[Level.Goal],
    fields(keep) {
      mazeState.foodsToGoal = keep(Slot.OwnA, mazeState.foodsToGoal);
    },
  };
}
