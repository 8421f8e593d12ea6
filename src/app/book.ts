// The book is read in place, in flash. It lies in RAM only from a change until that has been written.
import { BOOK_SLOT, BOOK_VERSION, Entry } from "./book-format";
import { Word, wordsOf } from "./save-format";
import { readSlots, writeSlot } from "./slots";

/** Past this, no new kind of record is begun. A write needs the whole book in RAM. */
const MOST_ENTRIES = 400;

const book = { words: undefined as Uint32Array | undefined, isChanged: false };

export function bookWords(): Uint32Array {
  if (!book.words) {
    const stored = readSlots(BOOK_SLOT);
    book.words = stored ? wordsOf(stored) : new Uint32Array([0, BOOK_VERSION, 0]);
  }
  return book.words;
}

/** The value under a key, or 0. */
export function entry(key: number): number {
  const words = bookWords();
  const at = words.indexOf(key);
  return at < 0 ? 0 : words[at + 1];
}

/** It takes the place of the entry under `replaced`, if there is one. */
export function setEntry(key: number, value: number, replaced = key): void {
  const old = bookWords();
  const found = old.indexOf(replaced);
  const at = found < 0 ? old.length : found;
  if (old[Word.Version] > BOOK_VERSION || (key >= Entry.Record && at > 2 * MOST_ENTRIES)) return;
  book.words = new Uint32Array(Math.max(old.length, at + 2));
  book.words.set(old);
  book.words.set([key, value], at);
  book.isChanged = true;
}

/** Returns whether the value was higher than the one there. */
export function raiseEntry(key: number, value: number): boolean {
  const isHigher = value > entry(key);
  if (isHigher) setEntry(key, value);
  return isHigher;
}

/** Throws if there is no room. */
export function saveBook(): void {
  if (!book.isChanged) return;
  writeSlot(
    BOOK_SLOT,
    new Uint8Array(new Uint32Array(book.words!).buffer),
    book.words![Word.Sequence] + 1,
  );
  book.words = undefined;
  book.isChanged = false;
  // Here the stack is shallow. Under a menu's calls, the same would be the peak of RAM.
  bookWords();
}
