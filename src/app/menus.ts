// The title screen, which is also the main menu.
import { game } from "../engine/game";
import { Levels } from "../engine/mode";
import { MODES } from "../engine/modes";
import type { Item } from "../view/list";
import { showDuels } from "./duel-menu";
import { showLevels } from "./level-menu";
import { closeLink } from "./link";
import { offered, offeredCount } from "./offered";
import { showPage } from "./page";
import { resume } from "./pause";
import { Pref, profile } from "./profile";
import { save } from "./saves";
import { showSettings } from "./settings";
import { play, playAgain, setupFor } from "./start";

export function showMenu(): void {
  closeLink();
  showPage(offeredCount() + (board.exit ? 3 : 2), mainItem);
  save();
}

function mainItem(index: number): Item {
  if (!index) {
    const mode = game.mode || MODES[offered(0)]();
    return {
      label: game.over ? "Play" : "Continue",
      value: mode.name,
      about: mode.about,
      pick: game.over ? playAgain : resume,
    };
  }
  if (index <= offeredCount()) return modeItem(offered(index - 1));
  if (board.exit && index > offeredCount() + 1)
    return { label: "Exit", about: "Your game is kept", pick: board.exit };
  return { label: "Settings", about: "Speed, look and more", pick: showSettings };
}

function modeItem(index: number): Item {
  const mode = MODES[index]();
  const levels = mode.levels;
  return {
    label: mode.name,
    value: "Best " + profile[Pref.Record + index],
    about: mode.about,
    pick() {
      if (carried.campaign && levels === Levels.Campaign) showLevels(index);
      else if (carried.duels && levels === Levels.Arenas) showDuels(index);
      else play(setupFor(index));
    },
  };
}
