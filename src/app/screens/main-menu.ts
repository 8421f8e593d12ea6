// The title screen: Play or Continue, the daily game, the modes, and the rows that follow them.
import { dailyOf } from "../../engine/daily";
import { game, type Setup } from "../../engine/game";
import { list } from "../../view/list";
import type { Item } from "../../view/rows";
import { bestOn, isDaily, streakOn, today } from "../daily";
import { currentMode, isCampaign, isDuel, offered } from "../offered";
import { Pref, profile } from "../profile";
import { Phase, session } from "../session";
import { setupFor } from "../setups";
import { showPage } from "./page";

interface Ways {
  play: (setup: Setup) => void;
  playAgain: () => void;
  playDaily: (() => void) | undefined;
  resume: () => void;
  levelMenu: (mode: number) => void;
  duelMenu: (mode: number) => void;
  lastRows: Item[];
}

const FIRST_MODE_ROW = carried.daily ? 2 : 1;

/** Coming back from another page, it opens on the row that led there. */
export function showMainMenu(ways: Ways): void {
  const selected = session.phase === Phase.Menu ? list.mainRow : 0;
  const afterModes = FIRST_MODE_ROW + carried.modeCount;
  function item(row: number): Item {
    if (row < FIRST_MODE_ROW) return carried.daily && row ? dailyRow(ways) : playRow(ways);
    if (row < afterModes) return modeRow(offered(row - FIRST_MODE_ROW), ways);
    return ways.lastRows[row - afterModes];
  }
  showPage({ title: "", count: afterModes + ways.lastRows.length, item }, selected);
}

function playRow(ways: Ways): Item {
  const mode = currentMode();
  const { label, about } = catalogue[mode];
  return {
    label: game.over ? "Play" : "Continue",
    value: isDaily() ? "Daily" : label,
    about,
    scene: mode,
    pick: game.over ? ways.playAgain : ways.resume,
  };
}

function dailyRow(ways: Ways): Item {
  const day = today();
  const best = bestOn(day);
  const streak = streakOn(day);
  return {
    label: "Daily",
    value: best ? "Best " + best + (display.cards ? ", day " + streak : "") : "",
    about: streak ? "Streak: " + streak : "New every day",
    scene: dailyOf(day).mode,
    pick: ways.playDaily!,
  };
}

function modeRow(index: number, ways: Ways): Item {
  const { label, about, levels } = catalogue[index];
  const best = profile[Pref.Record + index];
  return {
    label,
    value: best ? "Best " + best : "",
    about,
    scene: index,
    pick() {
      if (isCampaign(levels)) ways.levelMenu(index);
      else if (isDuel(levels)) ways.duelMenu(index);
      else ways.play(setupFor(index));
    },
  };
}
