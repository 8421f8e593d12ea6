// Two boards that started from one save, as two tabs of the page do, have both saved. Nothing of either is lost.
import { areUint8ArraysEqual } from "uint8array-extras";
import { Pref, useDefaults } from "../../src/app/profile";
import { bestSave, SAVE_NAME, SAVE_VERSION, Word, wordsOf } from "../../src/app/save-format";
import { crc32 } from "./crc";
import type { Files } from "./storage";

const GAME_AT = 4 * Word.Game;

const validIn = (slots: Uint8Array[]) =>
  bestSave(
    slots.map((slot) => slot.slice()),
    crc32,
  );
const gameOf = (save: Uint8Array) => save.subarray(GAME_AT);

function newPlayer(): Uint8Array {
  const save = new Uint8Array(GAME_AT);
  useDefaults(wordsOf(save).subarray(Word.Profile));
  return save;
}

function reconcile(pref: Pref, changed: number, found: number): number {
  if (pref === Pref.Taught) return changed | found;
  const onlyRises = pref === Pref.Reached || (pref >= Pref.Record && pref < Pref.Big);
  return onlyRises ? Math.max(changed, found) : changed;
}

/**
 * `slots` are a board's, just after it has saved, so the older is what it had before. Whatever it
 * has not changed since then is taken from `stored`, and a record never goes down.
 */
export function mergeSaves(slots: Files, stored: Files): Files {
  const mine = validIn(Object.values(slots));
  const theirs = validIn(Object.values(stored));
  if (!mine || (theirs && wordsOf(theirs)[Word.Version] > SAVE_VERSION)) return stored;
  const others = Object.values(slots).filter((slot) => !areUint8ArraysEqual(slot, mine));
  const base = validIn(others) ?? newPlayer();
  const other = theirs ?? newPlayer();

  const game = gameOf(areUint8ArraysEqual(gameOf(mine), gameOf(base)) ? other : mine);
  const merged = new Uint8Array(GAME_AT + game.length);
  merged.set(game, GAME_AT);
  const [words, own, old, found] = [merged, mine, base, other].map(wordsOf);
  for (let pref = 0; pref < Pref.Count; pref++) {
    const at = Word.Profile + pref;
    words[at] = own[at] === old[at] ? found[at] : reconcile(pref, own[at], found[at]);
  }
  words[Word.Version] = SAVE_VERSION;
  words[Word.Sequence] = Math.max(own[Word.Sequence], found[Word.Sequence] + 1);
  words[Word.Check] = crc32(merged.subarray(4));
  return { [SAVE_NAME + (words[Word.Sequence] & 1)]: merged };
}
