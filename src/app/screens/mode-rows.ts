// The rows that lead to a mode.
import { Icon, type Item } from "../../view/menus/list";
import { bestOf } from "../features/bests";
import { hasCampaign, isDuel, nameOf, OTHERS } from "../modes";
import { unfinished } from "../saves/games";
import { hasSection } from "../saves/store";
import { Exit, leaveFor } from "../screen";
import { setupFor } from "../setups";
import { openDuelMenu } from "./duel-menu";
import { openLevelMenu } from "./level-menu";
import { openPage, sceneOf, UNFINISHED, wayBack } from "./page";

export function modeRow(mode: number): Item {
  const { label, about, levels } = catalogue[mode];
  const name = nameOf(mode);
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

export function moreGamesRow(): Item {
  const item = (row: number) => modeRow(OTHERS[row]);
  return {
    label: "More games",
    about: OTHERS.length + " to choose from",
    scene: sceneOf(Icon.Games),
    pick: () =>
      openPage({ title: "Games", count: OTHERS.length, item, back: wayBack(), hasScenes: true }),
  };
}
