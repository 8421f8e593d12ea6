import { placeFood } from "../food";
import { game, Outcome } from "../game";
import { Levels, type Mode } from "../mode";
import { campaignLength, Level, levelAt, levels, openLevel } from "../packed-levels";
import { endRound } from "../round";
import { Slot } from "../slots";

const LIVES = 3;

const questState = {
  foodsToGoal: 0,
  /** In this level. */
  crashes: 0,
};

const goalOf = (stage: number) => levelAt(stage, levels.quest)[Level.Goal];

export function quest(): Mode {
  return {
    name: "Quest",
    summary: "Win lives back",
    lesson: ["Clear it with no crash", "to win a life back"],
    width: 14,
    height: 13,
    levels: Levels.Quest,
    lives: LIVES,
    begin,
    fed,
    status: () => "Eat " + questState.foodsToGoal,
    tally: (stage) => "Food +" + goalOf(stage),
    fields(keep) {
      questState.foodsToGoal = keep(Slot.OwnA, questState.foodsToGoal);
      questState.crashes = keep(Slot.OwnB, questState.crashes);
    },
  };
}

function begin(): void {
  if (game.outcome === Outcome.Won) {
    game.stage++;
    questState.crashes = 0;
  } else if (game.outcome) questState.crashes++;
  openLevel(false, levels.quest);
  placeFood();
  questState.foodsToGoal ||= goalOf(game.stage);
}

function fed(): void {
  if (--questState.foodsToGoal) return;
  if (!questState.crashes && game.lives < LIVES) game.lives++;
  endRound(Outcome.Won, game.stage < campaignLength(levels.quest));
}
