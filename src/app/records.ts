import { game, isUnderWay } from "../engine/game";
import { Pref, profile } from "./profile";

export const bestScore = (): number => profile[Pref.Record + game.setup.mode];

/** Against a friend, the score is nobody's. */
export const isFriendly = (): boolean =>
  carried.duels && game.snakes.length > 1 && !game.setup.rival;

/** Makes the game's score the record if it has earned that, and says whether it has. */
export function countScore(): boolean {
  const isRecord = !game.setup.length && !isFriendly() && game.score > bestScore();
  if (isRecord) profile[Pref.Record + game.setup.mode] = game.score;
  return isRecord;
}

/** Before another game takes its place. */
export function countUnfinished(): void {
  "cold";
  if (isUnderWay()) countScore();
}
