// What is seen and heard of a round in play.
import { game, News } from "../../engine/game";
import { stepGame } from "../../engine/lifecycle";
import { catchUp } from "../../view/arrears";
import { paintBar } from "../../view/bar";
import { paintChanges } from "../../view/effects";
import { after } from "../clock";
import { countFood } from "../counts";
import { cue } from "../cues";
import { enterPhase, Phase, renewNews, session, showGame } from "../session";

const COUNT_FROM = 3;
const COUNT_MS = 400;
/** A period this short has no room for both a move that eats and the score bar. */
const RUSH_MS = 130;

interface Ways {
  done: () => void;
}

export function playTick(): void {
  stepGame();
  paintChanges();
}

/** The bar is then left to the next tick, which has news too, since it shows the meal. */
const isRushed = () =>
  game.news & News.Ate && game.period && game.period <= RUSH_MS && !game.outcome;

/** Shows and sounds the news of a tick. */
export function announce(): void {
  // The first tick may come before any idle time has.
  catchUp();
  // The bar and the sound take as long as the move did, and it must not be seen to wait for them.
  if (game.news & News.Ate) board.show?.();
  if (game.news && !isRushed()) paintBar();
  if (carried.records && game.news & News.Ate) countFood();
  if (game.news & News.Bonus) cue(90, 3000);
  else if (game.news & News.Ate) cue(30, 2000);
  renewNews();
  // Once this tick is wholly over, so that the watcher may do anything that a player could.
  if (session.watcher) board.system.soon(() => session.watcher?.());
}

/** It repaints all, in case other code has drawn meanwhile. A turn-based game needs no count. */
export function showCountDown(ways: Ways): void {
  enterPhase(Phase.Playing);
  showGame();
  countDown(game.period && COUNT_FROM, ways);
}

function countDown(count: number, ways: Ways): void {
  paintBar(count ? "Ready " + count : "");
  if (count) after(COUNT_MS, () => countDown(count - 1, ways));
  else ways.done();
}
