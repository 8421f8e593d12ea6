// Two boards that started from one save, as two tabs of the page do, have both saved. Nothing of either is lost.
import { areUint8ArraysEqual } from "uint8array-extras";
import type { Tag } from "../../src/app/saves/format";
import { contentsOf, filesOf, NewerSave, pairsIn, type Contents } from "./saves";
import { only, SAVE_SLOTS, type Files } from "./storage";

const NOTHING: Contents = { notes: new Map(), sections: new Map(), sequence: 0 };

/** Of a note that a board has changed, and another may have too. */
function mergeNote(tag: Tag, mine: number, base = 0, theirs = 0): number {
  if (/^total:(games|foods)$/.test(tag)) return theirs + mine - base;
  return /^(best|reached|total):/.test(tag) ? Math.max(mine, theirs) : mine;
}

/** The same of a section. In these tables each value only rises, and so does the end of a run of days. */
function mergeSection(tag: Tag, mine: Uint32Array, theirs?: Uint32Array): Uint32Array {
  if (!/^(records|stars|daily):/.test(tag)) return mine;
  const merged = new Map<number, number>();
  for (const [key, value] of [...pairsIn(mine), ...pairsIn(theirs)])
    merged.set(key, Math.max(value, merged.get(key) ?? 0));
  return Uint32Array.from([...merged].flat());
}

const isSame = (one: Uint32Array, other?: Uint32Array) =>
  !!other && areUint8ArraysEqual(new Uint8Array(one.buffer), new Uint8Array(other.buffer));

function merge(mine: Contents, base: Contents, theirs: Contents): Contents {
  const notes = new Map(theirs.notes);
  for (const [tag, value] of mine.notes)
    if (value !== base.notes.get(tag))
      notes.set(tag, mergeNote(tag, value, base.notes.get(tag), notes.get(tag)));
  const changed = [...mine.sections]
    .filter(([tag, words]) => !isSame(words, base.sections.get(tag)))
    .map(([tag, words]) => [tag, mergeSection(tag, words, theirs.sections.get(tag))] as const);
  // A game that the other has played on with stays, even if this one has ended it.
  const kept = [...theirs.sections].filter(
    ([tag, words]) =>
      !changed.some(([other]) => other === tag) &&
      (mine.sections.has(tag) || !isSame(words, base.sections.get(tag))),
  );
  const sequence = Math.max(mine.sequence, theirs.sequence + 1);
  return { notes, sections: new Map([...changed, ...kept]), sequence };
}

/**
 * `slots` are a board's, just after it has saved to the one that is `written`, so the other is what it had
 * before. Whatever it has not changed since then is taken from `stored`, and a record never goes down.
 */
export function mergeSaves(slots: Files, stored: Files, written: string[]): Files {
  const before = SAVE_SLOTS.filter((name) => !written.includes(name));
  try {
    const [mine, base, theirs] = [slots, only(before, slots), stored].map(contentsOf);
    return mine ? filesOf(merge(mine, base ?? NOTHING, theirs ?? NOTHING)) : stored;
  } catch (error) {
    if (error instanceof NewerSave) return stored;
    throw error;
  }
}
