// What all campaigns share: eat each level's goal, and go on to the next.
import { game, Outcome } from "./game";
import { Levels, type Mode } from "./mode";
import { campaignLength, Level, levelAt, openLevel } from "./packed-levels";
import { endRound } from "./round";
import { placeFood } from "./scatter";

/** How the level in play has gone so far. */
export const attempt = { foodsToGoal: 0, crashes: 0, firstTick: 0 };

/** What a campaign has to say for itself. */
export type CampaignRules = Omit<Mode, "begin" | "fed" | "status" | "tally" | "fields">;

const goalOf = (stage: number) => levelAt(game.levels, stage)[Level.Goal];

/** Its levels are the files in the folder of src/levels that has its name. */
export function campaign(rules: CampaignRules): Mode {
  const mode = rules as Mode;
  mode.levels ||= Levels.Campaign;
  mode.begin = begin;
  mode.fed = fed;
  mode.status = () => "Eat " + attempt.foodsToGoal;
  mode.tally = (stage) => "Food +" + goalOf(stage);
  mode.fields = (keep) => {
    attempt.foodsToGoal = keep(attempt.foodsToGoal);
    attempt.crashes = keep(attempt.crashes);
    attempt.firstTick = keep(attempt.firstTick);
  };
  return mode;
}

function begin(): void {
  if (game.outcome === Outcome.Won) {
    game.stage++;
    attempt.crashes = 0;
    attempt.firstTick = game.tick;
  } else if (game.outcome) attempt.crashes++;
  const level = openLevel();
  placeFood();
  // Foods eaten before a lost life still count.
  attempt.foodsToGoal ||= level[Level.Goal];
}

function fed(): void {
  if (--attempt.foodsToGoal) return;
  game.mode.cleared?.();
  // Any of the player's own levels follow the campaign's, and each stands alone.
  endRound(Outcome.Won, game.stage < campaignLength(game.levels));
}
