// What the settings, and the last game, make of a choice of mode.
import { game, hasGame, Rival, type Setup } from "../engine/game";
import { Levels } from "../engine/mode";
import { offered } from "./offered";
import { Pref, profile } from "./profile";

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

/** The last game's mode again, or else the first mode. The campaign goes on from the level it had reached. */
export function nextSetup(): Setup {
  if (!hasGame()) return setupFor(offered(0));
  const { mode, level, rival } = game.setup;
  return setupFor(mode, game.mode.levels === Levels.Campaign ? game.stage : level, rival);
}
