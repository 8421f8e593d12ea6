import { listed } from "../../engine/listed";
import { backlight } from "./backlight";
import { cells } from "./cells";
import { controls } from "./controls";
import { grace } from "./grace";
import { grid } from "./grid";
import { look } from "./look";
import type { Setting } from "./setting";
import { sound } from "./sound";
import { speed } from "./speed";
import { theme } from "./theme";
import { vibration } from "./vibration";

/** A terminal's characters have one size and one colour. */
const HAS_PIXELS = display.colours !== "text";

/** In the order of their page. */
export const SETTINGS = listed<Setting>([
  speed,
  HAS_PIXELS && cells,
  board.controls.length > 1 && controls,
  carried.looks && look,
  HAS_PIXELS && theme,
  carried.grid && grid,
  grace,
  board.beep && sound,
  board.buzz && vibration,
  board.light && backlight,
]);
