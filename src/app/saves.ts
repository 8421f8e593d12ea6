// Loading and saving the profile, the game and the book.
import { game, hasGame } from "../engine/game";
import { isCutShort } from "../engine/log";
import { findLevel, fitsTwo, levelAt } from "../engine/packed-levels";
import { Slot, type Keep } from "../engine/slots";
import { fittingSize } from "../view/layout";
import { list } from "../view/list";
import { paintNotice } from "../view/panel";
import { saveBook } from "./book";
import { bookCounts } from "./counts";
import { daily } from "./daily";
import { isCampaign } from "./offered";
import { Pref, profile, useDefaults } from "./profile";
import {
  decodeGame,
  decodeProfile,
  encodeSave,
  Held,
  SAVE_VERSION,
  Word,
  wordsOf,
} from "./save-format";
import { readSlots, writeSlot } from "./slots";
import { attempt } from "./stars";

const NEWER = "Newer save: no saving";

const stored = {
  sequence: 0,
  /** The checksum of what the last write held, so that the same is not written again, or 0 until it is known. */
  content: 0,
  newer: false,
  /** The save that was found at launch, until its game has been restored. */
  unread: undefined as Uint8Array | undefined,
};

const contentOf = (save: Uint8Array) => board.system.crc(save.subarray(4 * Word.Profile));

/** Loads what the main menu needs. Returns what the player should be told, if anything. */
export function load(): string {
  const best = readSlots(0);
  let notice = "";
  useDefaults(profile);
  if (best) {
    const words = wordsOf(best);
    stored.newer = words[Word.Version] > SAVE_VERSION;
    stored.sequence = words[Word.Sequence];
    notice = stored.newer ? NEWER : takeOn(best);
  }
  if (!stored.unread) stored.content = contentOf(encode());
  return notice;
}

/** What the app knows of a game, beside what the engine does. */
function keepExtras(keep: Keep): void {
  if (carried.daily) daily.day = keep(Slot.Day, daily.day);
  if (!carried.stars || !isCampaign(game.mode.levels)) return;
  attempt.tick = keep(Slot.OwnC, attempt.tick);
  attempt.lives = keep(Slot.OwnD, attempt.lives);
}

const HAS_EXTRAS = carried.daily || carried.stars;

function encode(): Uint8Array {
  const save = encodeSave(board.system.crc);
  if (HAS_EXTRAS && hasGame())
    keepExtras((slot, value) => (wordsOf(save)[Word.Game + slot] = value));
  return save;
}

function takeOn(save: Uint8Array): string {
  const held = decodeProfile(save, board.system.crc);
  if (held === Held.Game) glimpse(save);
  const hasArena = !carried.duels || findArena();
  if (held === Held.LostLevel) return "Saved level is gone";
  return hasArena ? "" : "Duel arena is gone";
}

/** Restoring a game is slow, and the menu only names it. So the rest waits for the idle time. */
function glimpse(save: Uint8Array): void {
  const words = wordsOf(save).subarray(Word.Game);
  game.setup.mode = words[Slot.Mode];
  // A save restored from another model may hold an arena too large for this one.
  game.over = !!words[Slot.Over] || !fittingSize(words[Slot.Width], words[Slot.Height]);
  if (carried.daily) daily.day = words[Slot.Day];
  stored.unread = save;
  board.system.soon(finishLoading);
}

/** It must be called before anything else of the game is read or changed. */
export function finishLoading(): void {
  if (stored.unread) restoreGame();
}

function restoreGame(): void {
  const save = stored.unread!;
  const { over } = game;
  board.show?.();
  stored.unread = undefined;
  decodeGame(save, board.system.crc);
  if (HAS_EXTRAS) keepExtras((slot) => wordsOf(save)[Word.Game + slot]);
  const isIntact = over === game.over && !isCutShort();
  game.over = over;
  // If a flash has moved its levels, that costs one more write.
  stored.content = contentOf(isIntact ? save : encode());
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
  finishLoading();
  board.show?.();
  if (stored.newer) return complain(NEWER);
  const bytes = encode();
  const content = contentOf(bytes);
  try {
    // The book goes first: after a cut between the two, a game may be played again, but no record is lost.
    if (carried.records) {
      bookCounts();
      saveBook();
    }
    if (content === stored.content) return;
    writeSlot(0, bytes, stored.sequence + 1);
    stored.sequence++;
    stored.content = content;
  } catch {
    complain("Storage is full");
  }
}

function complain(notice: string): void {
  paintNotice(notice, !!list.menu);
  board.flush?.();
}
