// The arena before its first turn, with its goal and how to steer.
import { game } from "../../engine/game";
import { levelAt, levelName } from "../../engine/packed-levels";
import { Steer } from "../../engine/steering";
import { IS_SHORT } from "../../view/layout";
import { hasPlayed } from "../features/bests";
import { tellStarted } from "../features/events";
import { aimAt, labelOfGame, recordToBeat } from "../features/questions";
import { Key } from "../keys";
import { hasCampaign, isDuel, modeName } from "../modes";
import { Exit, leave, Phase, toMenu, type Screen } from "../screen";
import { isFriendly, players, session } from "../session";
import { paintGame } from "./over-game";
import { steer, steerBy } from "./playing";

/** The last lines of the hint give way, so that the panel leaves room for the game. */
const MOST_LINES = display.corner ? 8 : 5;
const OWN_SNAKE = display.colours === "text" ? "0" : display.colours === "mono" ? "solid" : "green";

export function readyHeading(): string {
  const { levels, name } = game.mode;
  if (isDuel(levels)) return (players() > 1 ? "P1 is " : "You are ") + OWN_SNAKE;
  if (hasCampaign(levels)) return levelName(levelAt(game.levels, game.stage));
  const label = labelOfGame(session.name);
  return label ? label + ": " + name : name;
}

function linesAfter(tally?: string): string[] {
  const lesson = !hasPlayed(modeName()) && game.mode.lesson;
  let news: string[] = tally ? ["Cleared! " + tally] : lesson || [];
  if (carried.records && news.length < 2)
    news = news.concat(aimAt(isFriendly() ? 0 : recordToBeat()) || []);
  const { hint } = session.controls;
  const lines = IS_SHORT && !tally ? hint.concat(news) : news.concat(hint);
  return [readyHeading()].concat(lines).slice(0, MOST_LINES);
}

function start(player: number, way: Steer): void {
  tellStarted();
  leave(Exit.Play);
  steer(player, way);
}

function press(input: number): void {
  const key = steerBy(input, start);
  if (key === Key.Select) start(0, Steer.Straight);
  else if (key) {
    // A game that has not had its first move is not worth continuing.
    game.over = !game.tick;
    session.isStored = false;
    toMenu();
  }
}

/** `tally` is of the level that has just been cleared. */
export function ready(tally?: string): Screen {
  return { phase: Phase.Ready, paint: () => paintGame(linesAfter(tally)), press, steer: start };
}
