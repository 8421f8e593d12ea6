// A campaign as far as it has been reached, then any of the player's own levels.
import { campaignLength, Level, levelAt, levelCount, levelName } from "../../engine/packed-levels";
import type { Item } from "../../view/menus/list";
import { describeLevel } from "../features/questions";
import { reachedIn } from "../features/unlocks";
import { hasPuzzles, levelsOf, nameOf } from "../modes";
import { Exit, leaveFor } from "../screen";
import { setupFor } from "../setups";
import { openModePage } from "./mode-page";

/** So that one hard puzzle stops nobody. */
const OPEN_AHEAD = 3;

export function openLevelMenu(mode: number): void {
  const name = nameOf(mode);
  const levels = levelsOf(mode);
  const campaign = campaignLength(levels);
  const isPuzzles = hasPuzzles(catalogue[mode].levels);
  const reached = reachedIn(name);
  const locked = Math.max(campaign - reached - (isPuzzles ? OPEN_AHEAD : 0), 0);
  const rowAt = (row: number) => {
    const level = row + 1 + (row < campaign - locked ? 0 : locked);
    const record = levelAt(levels, level);
    const item: Item = {
      label: levelName(record),
      value: level > campaign ? "Own" : level + "/" + campaign,
      about: isPuzzles ? "Solve it" : "Eat " + record[Level.Goal],
      pick: () => leaveFor(Exit.Choose, name, setupFor(mode, level)),
    };
    describeLevel(item, mode, levels, level);
    return item;
  };
  openModePage(mode, levelCount(levels) - locked, rowAt, isPuzzles ? reached - 1 : 0);
}
