// A mode's best is in the profile. The record for each of its arenas and speeds is in the book.
import { arena } from "../engine/arena";
import { game, isUnderWay } from "../engine/game";
import { isOpen, playsLevels } from "../engine/mode";
import { campaignLength, levelAt } from "../engine/packed-levels";
import { entry, raiseEntry } from "./book";
import { Arena, recordKey } from "./book-format";
import { bestOn, countDaily, daily, isDaily } from "./daily";
import { Pref, profile } from "./profile";

export const bestScore = (): number => profile[Pref.Record + game.setup.mode];

/** A campaign's arena is the level that the game began on. One of the player's own may change its number. */
function gameKey(): number {
  const { mode, level, speed } = game.setup;
  let place = level;
  if (isOpen(game.mode.levels, level)) place = Arena.Open + (arena.width << 8) + arena.height;
  else if (playsLevels(game.mode.levels) && level > campaignLength())
    place = Arena.Own + (board.system.crc(levelAt(level)) & (Arena.Own - 1));
  return recordKey(mode, place, speed);
}

/** The score that this game has to beat. */
export function recordToBeat(): number {
  if (isDaily()) return bestOn(daily.day);
  return carried.records ? entry(gameKey()) : bestScore();
}

/** Against a friend, the score is nobody's. */
export const isFriendly = (): boolean =>
  carried.duels && game.snakes.length > 1 && !game.setup.rival;

/** Makes the game's score the record if it has earned that, and says whether it has. */
export function countScore(): boolean {
  if (game.setup.length || isFriendly()) return false;
  // Its seed can be learnt by heart, so it competes only with itself.
  if (isDaily()) return countDaily(game.score);
  const isBest = game.score > bestScore();
  if (isBest) profile[Pref.Record + game.setup.mode] = game.score;
  return carried.records ? raiseEntry(gameKey(), game.score) : isBest;
}

/** Before another game takes its place. */
export function countUnfinished(): void {
  if (isUnderWay()) countScore();
}
