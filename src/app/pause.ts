// Stopping a game, and going on with it.
import { game } from "../engine/game";
import { loadRule } from "../engine/lifecycle";
import { Levels } from "../engine/mode";
import { LevelFile } from "../engine/packed-levels";
import { startRound } from "../engine/round";
import { paintBar } from "../view/bar";
import { paintChoices, paintPanel } from "../view/panel";
import { after } from "./clock";
import { showMenu } from "./menus";
import { run } from "./play";
import { Pref, profile } from "./profile";
import { save } from "./saves";
import { enterPhase, Phase, session, showGame } from "./session";
import { showReady } from "./start";

const COUNT_MS = 400;

export function pause(): void {
  if (session.phase !== Phase.Playing) return;
  enterPhase(Phase.Paused);
  paintPanel(["Paused", game.mode.name], 2);
  paintChoices(
    [
      { label: "Resume", pick: resume },
      { label: "Menu", pick: showMenu },
    ],
    resume,
  );
  if (!session.link) save();
}

/** Goes on from wherever the game stands. It repaints all, in case other code has drawn meanwhile. */
export function resume(): void {
  "cold";
  loadRule();
  if (game.outcome && !session.link) {
    startRound();
    if (
      carried.campaign &&
      game.mode.levels === Levels.Campaign &&
      game.stage <= game.levels[LevelFile.CampaignCount]
    )
      profile[Pref.Reached] = Math.max(profile[Pref.Reached], game.stage);
  }
  if (game.waiting) {
    showReady();
    save();
  } else {
    enterPhase(Phase.Playing);
    showGame();
    countDown(game.period && 3);
  }
}

function countDown(count: number): void {
  paintBar(count ? "Ready " + count : "");
  if (count) after(COUNT_MS, () => countDown(count - 1));
  else run();
}
