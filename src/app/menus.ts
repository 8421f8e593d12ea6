// The title screen, which is also the main menu.
import { game } from "../engine/game";
import { ModeIndex, modeOf } from "../engine/modes";
import type { Item } from "../view/list";
import { closeLink } from "./link";
import { showDuels, showLevels } from "./mode-menus";
import { showPage } from "./page";
import { play, playAgain, resume, setupFor } from "./play";
import { Pref, profile } from "./profile";
import { save } from "./saves";
import { showSettings } from "./settings";

export function showMenu(): void {
  closeLink();
  showPage(ModeIndex.Count + (board.exit ? 3 : 2), mainItem);
  save();
}

function mainItem(index: number): Item {
  if (!index) {
    const mode = game.mode || modeOf(setupFor(0));
    return {
      label: game.over ? "Play" : "Continue",
      value: mode.name,
      about: mode.about,
      pick: game.over ? playAgain : resume,
    };
  }
  if (index <= ModeIndex.Count) return modeItem(index - 1);
  if (board.exit && index > ModeIndex.Count + 1)
    return { label: "Exit", about: "Your game is kept", pick: board.exit };
  return { label: "Settings", about: "Speed, look and more", pick: showSettings };
}

function modeItem(index: number): Item {
  const mode = modeOf(setupFor(index));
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
