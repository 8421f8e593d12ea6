// What the settings, and the last game, make of a choice of mode.
import { game, hasGame, Rival, type Setup } from "../engine/game";
import { isOpen } from "../engine/mode";
import { isCampaign, offered } from "./offered";
import { Pref, profile } from "./profile";

/** A terminal's characters have one size. */
export const HAS_LARGE_CELLS = display.colours !== "text";

/** A setup from the settings, with a fresh seed. */
export function setupFor(mode: number, level = 1, rival = Rival.Normal): Setup {
  const setup = {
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
    bigColumns: 0,
    bigRows: 0,
  };
  chooseCells(setup, HAS_LARGE_CELLS && !!profile[Pref.Big]);
  return setup;
}

/** Only an open arena can have large cells. */
export function chooseCells(setup: Setup, big: boolean): void {
  big &&= isOpen(catalogue[setup.mode].levels, setup.level);
  setup.bigColumns = big ? display.bigColumns : 0;
  setup.bigRows = big ? display.bigRows : 0;
}

/** The last game's mode again, or else the first mode. The campaign goes on from the level it had reached. */
export function nextSetup(): Setup {
  if (!hasGame()) return setupFor(offered(0));
  const { mode, level, rival } = game.setup;
  return setupFor(mode, isCampaign(game.mode.levels) ? game.stage : level, rival);
}
