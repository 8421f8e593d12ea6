// The arena before its first turn, with its goal and how to steer.
import { game } from "../../engine/game";
import { levelName } from "../../engine/packed-levels";
import { IS_SHORT } from "../../view/layout";
import { isDaily } from "../daily";
import { fileOf, isCampaign, isDuel } from "../offered";
import { Pref, profile } from "../profile";
import { bestScore, isFriendly, recordToBeat } from "../records";
import { enterPhase, Phase, players, session, showGame } from "../session";
import { parOf } from "../stars";

/** The last lines of the hint give way, so that the panel leaves room for the game. */
const MOST_LINES = display.corner ? 8 : 5;
const OWN_SNAKE = display.colours === "text" ? "0" : display.colours === "mono" ? "solid" : "green";

const modeBit = () => 1 << game.setup.mode;

export function noteTaught(): void {
  profile[Pref.Taught] |= modeBit();
}

export function readyHeading(): string {
  const { levels } = game.mode;
  if (isDuel(levels)) return (players() > 1 ? "P1 is " : "You are ") + OWN_SNAKE;
  if (isCampaign(levels)) return levelName(game.stage, fileOf(levels));
  return isDaily() ? "Daily: " + game.mode.name : game.mode.name;
}

/** A line for what the player is chasing, if there is anything. */
function aims(): string[] {
  const record = !isFriendly() && recordToBeat();
  const par = carried.stars && parOf(game.mode.levels, game.stage);
  if (par) return ["Par " + par + (record ? ", best " + record : " moves")];
  return record ? ["To beat: " + record] : [];
}

/** `tally` is of the level that has just been cleared. */
export function showReady(tally?: string): void {
  enterPhase(Phase.Ready);
  const isNew = !(profile[Pref.Taught] & modeBit()) && !bestScore();
  let news: string[] = tally ? ["Cleared! " + tally] : (isNew && game.mode.lesson) || [];
  if (carried.records && news.length < 2) news = news.concat(aims());
  const { hint } = session.controls;
  const lines = IS_SHORT && !tally ? hint.concat(news) : news.concat(hint);
  showGame([readyHeading()].concat(lines).slice(0, MOST_LINES));
}
