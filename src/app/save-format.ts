// A save is 32-bit words, low byte first, and then the last game's cells and log.
import { arena } from "../engine/arena";
import { game, hasGame } from "../engine/game";
import { loggedEntries } from "../engine/log";
import { playsLevels } from "../engine/mode";
import { MODES } from "../engine/modes";
import { findLevel, Level, levelAt, noteBlindCells, type Checksum } from "../engine/packed-levels";
import { Slot } from "../engine/slots";
import { restore, snapshot } from "../engine/snapshot";
import { profile } from "./profile";

export const SAVE_VERSION = 1;
/** Followed by the slot: 0 or 1, or one of the book's. */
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
export const GAME_END = 4 * (Word.Game + Slot.Count);

export function wordsOf(save: Uint8Array): Uint32Array {
  return new Uint32Array(save.buffer, 0, save.length >> 2);
}

/** The profile and the game as a save, with its Check and Sequence still 0. */
export function encodeSave(crc: Checksum): Uint8Array {
  const log = hasGame() && loggedEntries();
  const save = new Uint8Array(log ? GAME_END + arena.cells.length + log.length : 4 * Word.Game);
  const words = wordsOf(save);
  words[Word.Version] = SAVE_VERSION;
  words.set(profile, Word.Profile);
  if (log) {
    snapshot(words.subarray(Word.Game));
    if (playsLevels(game.mode.levels) && game.stage)
      words[Word.Game + Slot.LevelSum] = crc(levelAt(game.stage));
    save.set(arena.cells, GAME_END);
    save.set(log, GAME_END + arena.cells.length);
  }
  return save;
}

export const enum Held {
  NoGame,
  Game,
  /** An unfinished game, in a level that the device no longer has. */
  LostLevel,
}

/** Takes on the profile of a save of this version, and says whether its game can be played here. */
export function decodeProfile(save: Uint8Array, crc: Checksum): Held {
  const all = wordsOf(save);
  const words = all.subarray(Word.Game);
  profile.set(all.subarray(Word.Profile, Word.Game));
  // This build may have left the game's mode out, or may not know it.
  const makeMode = save.length >= GAME_END && MODES[words[Slot.Mode]];
  if (!makeMode) return Held.NoGame;
  const isInLevel = words[Slot.Stage] && playsLevels(makeMode().levels);
  if (!isInLevel || stageNow(words, crc)) return Held.Game;
  return words[Slot.Over] ? Held.NoGame : Held.LostLevel;
}

/** Takes on the game of a save that holds one. */
export function decodeGame(save: Uint8Array, crc: Checksum): void {
  const words = wordsOf(save).subarray(Word.Game);
  restore(words, save.subarray(GAME_END));
  if (!playsLevels(game.mode.levels) || !game.stage) return;
  const stage = stageNow(words, crc);
  game.setup.level = Math.max(game.setup.level + stage - game.stage, 1);
  game.stage = stage;
  noteBlindCells(levelAt(stage));
}

/** The number that a saved game's level has now, or 0. Where the save has no checksum, the size must do. */
function stageNow(words: Uint32Array, crc: Checksum): number {
  const stage = findLevel(words[Slot.Stage], words[Slot.LevelSum], crc);
  const level = levelAt(stage);
  return level[Level.Width] === words[Slot.Width] && level[Level.Height] === words[Slot.Height]
    ? stage
    : 0;
}

/** The save to trust among the slots' contents: one from a newer version, else the last written. */
export function bestSave(slots: (Uint8Array | undefined)[], crc: Checksum): Uint8Array | undefined {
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
