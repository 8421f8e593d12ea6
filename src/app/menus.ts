// The title screen, which is also the main menu.
import { game } from "../engine/game";
import { MODES, ModeIndex } from "../engine/modes";
import type { Item } from "../view/list";
import { showDuels, showLevels } from "./mode-menus";
import { showPage } from "./page";
import { play, playAgain, resume, setupFor } from "./play";
import { Pref, profile } from "./profile";
import { save } from "./saves";
import { closeLink } from "./session";
import { showSettings } from "./settings";

export function showMenu(): void {
  closeLink();
  showPage(MODES.length + (board.exit ? 3 : 2), mainItem);
  save();
}

function mainItem(index: number): Item {
  if (!index) {
    const mode = game.mode || MODES[0](setupFor(0));
    return {
      label: game.over ? "Play" : "Continue",
      value: mode.name,
      about: mode.about,
      pick: game.over ? playAgain : resume,
    };
  }
  if (index <= MODES.length) return modeItem(index - 1);
  if (board.exit && index > MODES.length + 1)
    return { label: "Exit", about: "Your game is kept", pick: board.exit };
  return { label: "Settings", about: "Speed, look, controls", pick: showSettings };
}

function modeItem(index: number): Item {
  const mode = MODES[index](setupFor(index));
  return {
    label: mode.name,
    value: "Best " + profile[Pref.Record + index],
    about: mode.about,
    pick:
      index === ModeIndex.Maze
        ? showLevels
        : index === ModeIndex.Duel
          ? showDuels
          : () => play(setupFor(index)),
  };
}
