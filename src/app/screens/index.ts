// The rows of the main menu. Each makes its item when asked, and that opens its screen.
import { listed } from "../../engine/listed";
import { Icon, type Item } from "../../view/menus/list";
import { dailyRow } from "../features/daily/row";
import { recordsRow } from "../features/records/page";
import { FEATURED, OTHERS } from "../modes";
import { modeRow, moreGamesRow } from "./mode-rows";
import { sceneOf } from "./page";
import { playRow } from "./play-row";
import { settingsRow } from "./settings-page";

function exitRow(): Item {
  return { label: "Exit", about: "Games are kept", scene: sceneOf(Icon.Exit), pick: board.exit };
}

/** The main menu has room for two modes. The later comes first, since a new player's first row is the other. */
const laterFeaturedRow = () => modeRow(FEATURED[1]);
const featuredRow = () => modeRow(FEATURED[0]);

export const MAIN_ROWS = listed<() => Item>([
  playRow,
  carried.daily && dailyRow,
  FEATURED.length > 1 && laterFeaturedRow,
  FEATURED.length > 0 && featuredRow,
  OTHERS.length > 0 && moreGamesRow,
  carried.records && recordsRow,
  settingsRow,
  board.exit && exitRow,
]);
