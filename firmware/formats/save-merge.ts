// Two boards that started from one save, as two tabs of the page do, have both saved. Nothing of either is lost.
import { areUint8ArraysEqual } from "uint8array-extras";
import { BOOK_SLOT, BOOK_VERSION, Entry } from "../../src/app/book-format";
import { Pref, useDefaults } from "../../src/app/profile";
import { bestSave, SAVE_NAME, SAVE_VERSION, Word, wordsOf } from "../../src/app/save-format";
import { crc32 } from "./crc";
import { BOOK_SLOTS, GAME_SLOTS, only, type Files } from "./storage";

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

/** A pair of slots as one board has just written them, as it had them before, and as they are stored. */
type Merge = (mine: Uint8Array, base?: Uint8Array, theirs?: Uint8Array) => Uint8Array;

const mergeGames: Merge = (mine, base = newPlayer(), theirs = newPlayer()) => {
  const game = gameOf(areUint8ArraysEqual(gameOf(mine), gameOf(base)) ? theirs : mine);
  const merged = new Uint8Array(GAME_AT + game.length);
  merged.set(game, GAME_AT);
  const [words, own, old, found] = [merged, mine, base, theirs].map(wordsOf);
  for (let pref = 0; pref < Pref.Count; pref++) {
    const at = Word.Profile + pref;
    words[at] = own[at] === old[at] ? found[at] : reconcile(pref, own[at], found[at]);
  }
  return merged;
};

export function entriesOf(book?: Uint8Array): Map<number, number> {
  const words = book ? [...wordsOf(book).subarray(Word.Profile)] : [];
  return new Map(words.flatMap((key, at) => (at % 2 ? [] : [[key, words[at + 1]] as const])));
}

const mergeBooks: Merge = (...books) => {
  const [own, old, merged] = books.map(entriesOf);
  for (const key of old.keys()) if (!own.has(key)) merged.delete(key);
  for (const [key, value] of own) {
    const [before, found] = [old.get(key) ?? 0, merged.get(key) ?? 0];
    if (key === Entry.Games || key === Entry.Foods) merged.set(key, found + value - before);
    else if (value !== before) merged.set(key, Math.max(value, found));
  }
  return new Uint8Array(Uint32Array.from([0, 0, 0, ...[...merged].flat()]).buffer);
};

const PAIRS = [
  { names: GAME_SLOTS, first: 0, version: SAVE_VERSION, merge: mergeGames },
  { names: BOOK_SLOTS, first: BOOK_SLOT, version: BOOK_VERSION, merge: mergeBooks },
];

/**
 * `slots` are a board's, just after it has saved to those that are `written`, so the older of such a pair is what
 * it had before. Whatever it has not changed since then is taken from `stored`, and a record never goes down.
 */
export function mergeSaves(slots: Files, stored: Files, written = Object.keys(slots)): Files {
  const pairs = PAIRS.map(({ names, first, version, merge }): Files => {
    const [own, kept] = [slots, stored].map((files) => Object.values(only(names, files)));
    const [mine, theirs] = [own, kept].map(validIn);
    const isNewer = theirs && wordsOf(theirs)[Word.Version] > version;
    if (!mine || isNewer || !names.some((name) => written.includes(name)))
      return only(names, stored);
    const merged = merge(
      mine,
      validIn(own.filter((slot) => !areUint8ArraysEqual(slot, mine))),
      theirs,
    );
    const words = wordsOf(merged);
    words[Word.Version] = version;
    words[Word.Sequence] = Math.max(
      wordsOf(mine)[Word.Sequence],
      theirs ? wordsOf(theirs)[Word.Sequence] + 1 : 1,
    );
    words[Word.Check] = crc32(merged.subarray(4));
    return { [SAVE_NAME + (first + (words[Word.Sequence] & 1))]: merged };
  });
  return Object.assign({}, ...pairs) as Files;
}
