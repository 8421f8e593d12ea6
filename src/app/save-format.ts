// A save is 32-bit words, low byte first, and then the last game's cells and log.
import { arena } from "../engine/arena";
import { hasGame } from "../engine/game";
import { loggedEntries } from "../engine/log";
import { MODES } from "../engine/modes";
import { Slot } from "../engine/slots";
import { restore, snapshot } from "../engine/snapshot";
import { profile } from "./profile";

export const SAVE_VERSION = 1;
/** Followed by the slot: 0 or 1. */
export const SAVE_NAME = "adder.save";

/** Every version starts with the first three. */
export const enum Word {
  /** The CRC-32 of all the bytes after it. */
  Check,
  Version,
  /** Counts the writes. Its low bit is the slot. */
  Sequence,
  Profile,
  /** After the Pref.Count words of the profile. */
  Game = 27,
}

/** How many values a word can have. */
const SEQUENCES = 0x100000000;
const GAME_END = 4 * (Word.Game + Slot.Count);

export function wordsOf(save: Uint8Array): Uint32Array {
  return new Uint32Array(save.buffer, 0, save.length >> 2);
}

/** The profile and the game as a save, with its Check and Sequence still 0. */
export function encodeSave(): Uint8Array {
  const log = hasGame() && loggedEntries();
  const save = new Uint8Array(log ? GAME_END + arena.cells.length + log.length : 4 * Word.Game);
  const words = wordsOf(save);
  words[Word.Version] = SAVE_VERSION;
  words.set(profile, Word.Profile);
  if (log) {
    snapshot(words.subarray(Word.Game));
    save.set(arena.cells, GAME_END);
    save.set(log, GAME_END + arena.cells.length);
  }
  return save;
}

/** Takes on a whole save of this version. Returns whether it held a game. */
export function decodeSave(save: Uint8Array): boolean {
  const words = wordsOf(save);
  profile.set(words.subarray(Word.Profile, Word.Game));
  // This build may have left the game's mode out, or may not know it.
  if (save.length < GAME_END || !MODES[words[Word.Game + Slot.Mode]]) return false;
  restore(words.subarray(Word.Game), save.subarray(GAME_END));
  return true;
}

/** The save to trust among the slots' contents: one from a newer version, else the last written. */
export function bestSave(
  slots: (Uint8Array | undefined)[],
  crc: (bytes: Uint8Array) => number,
): Uint8Array | undefined {
  let best: Uint8Array | undefined;
  let bestRank = -1;
  for (const save of slots) {
    if (!save || save.length < 4 * Word.Profile) continue;
    const words = wordsOf(save);
    const rank = words[Word.Version] * SEQUENCES + words[Word.Sequence];
    if (rank > bestRank && words[Word.Check] === crc(save.subarray(4))) {
      best = save;
      bestRank = rank;
    }
  }
  return best;
}
