// The title screen.
import { ROWS_ABOVE_MODES, ROWS_BELOW_MODES } from ".";
import type { Item } from "../../view/menus/list";
import { bestOf } from "../features/bests";
import { hasCampaign, isDuel } from "../modes";
import { unfinished } from "../saves/games";
import { hasSection } from "../saves/store";
import { Exit, leaveFor } from "../screen";
import { setupFor } from "../setups";
import { openDuelMenu } from "./duel-menu";
import { openLevelMenu } from "./level-menu";
import { openPage, UNFINISHED } from "./page";
import { findOffer } from "./play-row";

const FIRST_MODE = ROWS_ABOVE_MODES.length;
const AFTER_MODES = FIRST_MODE + catalogue.length;

export function openMainMenu(selected: number): void {
  findOffer();
  openPage({ title: "", count: AFTER_MODES + ROWS_BELOW_MODES.length, item }, selected);
}

function item(row: number): Item {
  if (row < FIRST_MODE) return ROWS_ABOVE_MODES[row]();
  return row < AFTER_MODES ? modeRow(row - FIRST_MODE) : ROWS_BELOW_MODES[row - AFTER_MODES]();
}

function modeRow(mode: number): Item {
  const { label, about, levels } = catalogue[mode];
  const name = label.toLowerCase();
  const best = bestOf(name);
  return {
    label,
    value: hasSection(unfinished(name)) ? UNFINISHED : best ? "Best " + best : "",
    about,
    scene: mode,
    pick() {
      if (hasCampaign(levels)) openLevelMenu(mode);
      else if (isDuel(levels)) openDuelMenu(mode);
      else leaveFor(Exit.Choose, name, setupFor(mode));
    },
  };
}
