// What the settings make of a choice of mode.
import { Rival, type Setup } from "../engine/game";
import { SETTINGS } from "./settings";
import { valueOf } from "./settings/setting";

/** It has a fresh seed. */
export function setupFor(mode: number, level = 1, rival = Rival.Normal): Setup {
  const setup = {
    mode,
    seed: (Math.random() * 65536) | 0,
    speed: 0,
    length: 0,
    level,
    grace: 0,
    rival,
    side: 0,
    columns: display.columns,
    rows: display.rows,
    bigColumns: 0,
    bigRows: 0,
    day: 0,
  };
  for (const setting of SETTINGS) setting.shape?.(setup, valueOf(setting));
  return setup;
}
