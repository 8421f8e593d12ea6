// From choosing a game to its ready screen.
import { game, Rival, type Setup } from "../engine/game";
import { newGame } from "../engine/lifecycle";
import { Levels } from "../engine/mode";
import { levelName } from "../engine/packed-levels";
import { paintPanel } from "../view/panel";
import { closeLink } from "./link";
import { offered } from "./offered";
import { Pref, profile } from "./profile";
import { enterPhase, Phase, session, showGame } from "./session";

/** A setup from the settings, with a fresh seed. */
export function setupFor(mode: number, level = 1, rival = Rival.Normal): Setup {
  return {
    mode,
    seed: (Math.random() * 65536) | 0,
    speed: profile[Pref.Speed],
    length: 0,
    level,
    grace: profile[Pref.Grace],
    rival,
    side: 0,
    columns: display.columns,
    rows: display.rows,
  };
}

export function play(setup: Setup): void {
  closeLink();
  newGame(setup);
  showReady();
}

/** The last game's mode again, or else the first mode. The campaign goes on from the level it had reached. */
export function playAgain(): void {
  const last = game.setup;
  play(
    last
      ? setupFor(
          last.mode,
          game.mode.levels === Levels.Campaign ? game.stage : last.level,
          last.rival,
        )
      : setupFor(offered(0)),
  );
}

export function showReady(): void {
  enterPhase(Phase.Ready);
  showGame();
  const heading =
    carried.campaign && game.mode.levels === Levels.Campaign
      ? levelName(game.stage)
      : game.mode.name;
  paintPanel([heading].concat(session.controls.hint.split("|")));
}
