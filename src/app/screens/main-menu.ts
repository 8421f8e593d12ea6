// The title screen: Play or Continue, the modes, and the rows that follow them.
import { game, type Setup } from "../../engine/game";
import { MODES } from "../../engine/modes";
import type { Item } from "../../view/list";
import { currentMode, isCampaign, isDuel, offered, offeredCount } from "../offered";
import { Pref, profile } from "../profile";
import { setupFor } from "../setups";
import { showPage } from "./page";

interface Ways {
  play: (setup: Setup) => void;
  playAgain: () => void;
  resume: () => void;
  levelMenu: (mode: number) => void;
  duelMenu: (mode: number) => void;
  lastRows: Item[];
}

const FIRST_MODE_ROW = 1;

export function showMainMenu(ways: Ways): void {
  const afterModes = FIRST_MODE_ROW + offeredCount();
  showPage(afterModes + ways.lastRows.length, (row) => {
    if (row < FIRST_MODE_ROW) return playRow(ways);
    if (row < afterModes) return modeRow(offered(row - FIRST_MODE_ROW), ways);
    return ways.lastRows[row - afterModes];
  });
}

function playRow(ways: Ways): Item {
  const mode = currentMode();
  return {
    label: game.over ? "Play" : "Continue",
    value: mode.name,
    about: mode.about,
    pick: game.over ? ways.playAgain : ways.resume,
  };
}

function modeRow(index: number, ways: Ways): Item {
  const { name, about, levels } = MODES[index]();
  return {
    label: name,
    value: "Best " + profile[Pref.Record + index],
    about,
    pick() {
      if (isCampaign(levels)) ways.levelMenu(index);
      else if (isDuel(levels)) ways.duelMenu(index);
      else ways.play(setupFor(index));
    },
  };
}
