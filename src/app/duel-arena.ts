// The level of the next duel, or 0 for the open arena. A flash may reorder the levels, so its checksum is kept too.
import { findLevel, fitsTwo, levelAt, LEVELS_NAME, shapeSum } from "../engine/packed-levels";
import { readLevels } from "./modes";
import { noteOf, setNote } from "./saves/store";

export const duelArena = (): number => noteOf("duel:arena");

export function chooseArena(level: number): void {
  setNote("duel:arena", level);
  setNote("duel:sum", level && shapeSum(levelAt(readLevels(LEVELS_NAME), level), board.system.crc));
}

/** Follows it to its new number. Returns false if it is gone, and the open one is chosen then. */
export function findArena(): boolean {
  if (!duelArena()) return true;
  const levels = readLevels(LEVELS_NAME);
  const found = findLevel(levels, duelArena(), noteOf("duel:sum"), board.system.crc);
  chooseArena(fitsTwo(levels, found) ? found : 0);
  return !!duelArena();
}
