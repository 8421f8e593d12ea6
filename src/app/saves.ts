// Storage writes are not atomic, so saves take turns between two slots.
import { game } from "../engine/game";
import { findLevel, fitsTwo, levelAt } from "../engine/packed-levels";
import { fittingSize } from "../view/layout";
import { list } from "../view/list";
import { paintNotice } from "../view/panel";
import { Pref, profile, useDefaults } from "./profile";
import {
  bestSave,
  decodeSave,
  encodeSave,
  Held,
  SAVE_NAME,
  SAVE_VERSION,
  Word,
  wordsOf,
} from "./save-format";

const NEWER = "Newer save: no saving";

const stored = {
  sequence: 0,
  /** The checksum of what the last write held, so that the same is not written again. */
  content: 0,
  newer: false,
};

/** Returns what the player should be told, if anything. */
export function load(): string {
  const slots = [board.system.read(SAVE_NAME + 0), board.system.read(SAVE_NAME + 1)];
  const best = bestSave(slots, board.system.crc);
  let notice = "";
  useDefaults(profile);
  if (best) {
    const words = wordsOf(best);
    stored.newer = words[Word.Version] > SAVE_VERSION;
    stored.sequence = words[Word.Sequence];
    notice = stored.newer ? NEWER : takeOn(best);
  }
  stored.content = board.system.crc(encodeSave(board.system.crc));
  return notice;
}

function takeOn(save: Uint8Array): string {
  const held = decodeSave(save, board.system.crc);
  // A save restored from another model may hold an arena too large for this one.
  if (held === Held.Game && !fittingSize()) game.over = true;
  const hasArena = !carried.duels || findArena();
  if (held === Held.LostLevel) return "Saved level is gone";
  return hasArena ? "" : "Duel arena is gone";
}

/** Follows the chosen arena to its new number. If it is gone, the open one is chosen. */
function findArena(): boolean {
  if (!profile[Pref.Arena]) return true;
  const found = findLevel(profile[Pref.Arena], profile[Pref.ArenaSum], board.system.crc);
  chooseArena(fitsTwo(found) ? found : 0);
  return !!profile[Pref.Arena];
}

export function chooseArena(level: number): void {
  profile[Pref.Arena] = level;
  profile[Pref.ArenaSum] = level && board.system.crc(levelAt(level));
}

/** A write may block, and one that compacts Storage takes half of a Pixl.js's stack. So it gets a call to itself. */
export function saveSoon(): void {
  board.system.soon(save);
}

/** Writes what has changed, or says on the screen why it cannot. */
export function save(): void {
  if (stored.newer) return complain(NEWER);
  const bytes = encodeSave(board.system.crc);
  const words = wordsOf(bytes);
  const content = board.system.crc(bytes);
  if (content === stored.content) return;
  words[Word.Sequence] = stored.sequence + 1;
  words[Word.Check] = board.system.crc(bytes.subarray(4));
  try {
    board.system.write(SAVE_NAME + (words[Word.Sequence] & 1), bytes);
    stored.sequence++;
    stored.content = content;
  } catch {
    complain("Storage is full");
  }
}

function complain(notice: string): void {
  "cold";
  paintNotice(notice, !!list.menu);
  board.flush?.();
}
