// Storage writes are not atomic, so saves take turns between two slots.
import { game } from "../engine/game";
import { DEFAULT_SPEED } from "../engine/speed";
import { fittingSize } from "../view/layout";
import { paintNotice } from "../view/panel";
import { Pref, profile } from "./profile";
import {
  bestSave,
  decodeSave,
  encodeSave,
  SAVE_NAME,
  SAVE_VERSION,
  Word,
  wordsOf,
} from "./save-format";

const stored = {
  sequence: 0,
  /** The checksum of what the last write held, so that the same is not written again. */
  content: 0,
  newer: false,
};

export function load(): void {
  const slots = [board.system.read(SAVE_NAME + 0), board.system.read(SAVE_NAME + 1)];
  const best = bestSave(slots, board.system.crc);
  profile[Pref.Speed] = DEFAULT_SPEED;
  profile[Pref.Grace] = profile[Pref.Sound] = profile[Pref.Buzz] = profile[Pref.Reached] = 1;
  if (best) {
    const words = wordsOf(best);
    stored.newer = words[Word.Version] > SAVE_VERSION;
    stored.sequence = words[Word.Sequence];
    // A save restored from another model may hold an arena too large for this one.
    if (!stored.newer && decodeSave(best) && !fittingSize()) game.over = true;
  }
  stored.content = board.system.crc(encodeSave());
}

export function warnOfNewerSave(): void {
  if (stored.newer) paintNotice("Newer save: no saving");
}

/** Writes what has changed, or says on the screen why it cannot. A write may block: never in a tick. */
export function save(): void {
  warnOfNewerSave();
  if (stored.newer) return;
  const bytes = encodeSave();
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
    paintNotice("Storage is full");
  }
}
