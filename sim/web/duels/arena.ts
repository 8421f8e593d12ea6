// In a room, a level of the host's own goes to the guest, whose board must hold it under the same number.
import { formatLevel, LIMITS, type Level } from "../../../firmware/formats/level/format";
import { withOwnLevels } from "../../../firmware/formats/level/pack";
import { unpackLevel } from "../../../firmware/formats/level/unpack";
import { contentsOf } from "../../../firmware/formats/saves";
import { campaignLength, levelCount, LEVELS_NAME } from "../../../src/engine/packed-levels";
import type { VirtualBoard } from "../../board/board";

export interface ArenaPart {
  kind: "arena";
  /** Which of the host's own levels it is, from 1. */
  nth: number;
  /** The level's file is the texts of the parts, up to the one that is last. */
  text: string;
  isLast: boolean;
}

/** With its escapes, a part fits one message of the relay. */
const PART_LENGTH = 200;

/** None, unless the host's chosen arena is a level of its own. */
export function arenaParts({ saves, storage }: VirtualBoard): ArenaPart[] {
  const file = storage.files.get(LEVELS_NAME)!;
  const number = contentsOf(saves)?.notes.get("duel:arena") ?? 0;
  const nth = number - campaignLength(file);
  if (nth < 1) return [];
  const texts = formatLevel(unpackLevel(file, number)).match(
    new RegExp(`[^]{1,${PART_LENGTH}}`, "g"),
  )!;
  return texts.map((text, index) => ({
    kind: "arena",
    nth,
    text,
    isLast: index === texts.length - 1,
  }));
}

/** Returns whether the board lacked it. Its own levels are then gone, so it may no longer save. */
export function lendArena(board: VirtualBoard, level: Level, nth: number): boolean {
  const file = board.storage.files.get(LEVELS_NAME)!;
  const number = campaignLength(file) + nth;
  if (number <= levelCount(file) && formatLevel(unpackLevel(file, number)) === formatLevel(level))
    return false;
  board.reset();
  board.onSave = undefined;
  const copies = new Array<Level>(Math.min(nth, LIMITS.own)).fill(level);
  board.storage.files.set(LEVELS_NAME, withOwnLevels(file, copies));
  return true;
}
