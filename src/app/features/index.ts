import { listed } from "../../engine/listed";
import { bests } from "./bests";
import { daily } from "./daily";
import type { Feature } from "./feature";
import { gridLines } from "./grid-lines";
import { link } from "./link";
import { looks } from "./looks";
import { records } from "./records";
import { totals } from "./records/totals";
import { sounds } from "./sounds";
import { stars } from "./stars";
import { unlocks } from "./unlocks";

/** In the order in which they are heard. The build turns each loop over them into direct calls. */
export const FEATURES = listed<Feature>([
  carried.stars && stars,
  carried.daily && daily,
  carried.records && records,
  carried.records && totals,
  bests,
  carried.campaigns && unlocks,
  board.radio && link,
  carried.looks && looks,
  carried.grid && gridLines,
  (board.beep || board.buzz) && sounds,
]);
