// The rows of the main menu, apart from the modes. Each makes its item when asked, and that opens its screen.
import { listed } from "../../engine/listed";
import type { Item } from "../../view/menus/list";
import { dailyRow } from "../features/daily/row";
import { recordsRow } from "../features/records/page";
import { playRow } from "./play-row";
import { settingsRow } from "./settings-page";

const exitRow = (): Item => ({ label: "Exit", about: "Games are kept", pick: board.exit });

export const ROWS_ABOVE_MODES = listed<() => Item>([playRow, carried.daily && dailyRow]);

export const ROWS_BELOW_MODES = listed<() => Item>([
  carried.records && recordsRow,
  settingsRow,
  board.exit && exitRow,
]);
