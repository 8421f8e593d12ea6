// A section as a table: pairs of words, a key and a value, with the latest to be added first.
import { FIRST_KEY, type Tag } from "./format";
import { sectionOf, setSection } from "./store";

export function entryOf(tag: Tag, key: number): number | undefined {
  const words = sectionOf(tag);
  const at = words ? words.indexOf(FIRST_KEY + key) : -1;
  return at < 0 ? undefined : (words as Uint32Array)[at + 1];
}

export function entryCount(tag: Tag): number {
  const words = sectionOf(tag);
  return words ? words.length >> 1 : 0;
}

/** Visits the key of each entry whose value is not 0. */
export function forEachKey(tag: Tag, visit: (key: number) => void): void {
  const words = sectionOf(tag) || [];
  for (let at = 0; at < words.length; at += 2) if (words[at + 1]) visit(words[at] - FIRST_KEY);
}

/** If a new entry makes more than `most`, the oldest goes. */
export function setEntry(tag: Tag, key: number, value: number, most: number): void {
  const pair = new Uint32Array([FIRST_KEY + key, value]);
  const old = sectionOf(tag) || pair;
  const at = old.indexOf(pair[0]);
  const words = new Uint32Array(at < 0 ? Math.min(old.length + 2, 2 * most) : old.length);
  if (at < 0) words.set(old.subarray(0, words.length - 2), 2);
  else words.set(old);
  words.set(pair, Math.max(at, 0));
  setSection(tag, words);
}
