// A save has two parts: its games, with the counts of what was played, and the progress that they have led to.
import type { Tag } from "../../src/app/saves/format";
import { contentsOf, filesOf, type Contents } from "./saves";
import type { Files } from "./storage";

export const isOfGames = (tag: Tag): boolean => /^(game:|replay:|total:(games|foods)$)/.test(tag);

const NOTHING: Contents = { notes: new Map(), sections: new Map(), sequence: 0 };

/** One save, with the notes and the sections that are `wanted` from `donor`, and all others from `base`. */
export function grafted(base: Files, donor: Files, wanted: (tag: Tag) => boolean): Files {
  const [kept, given] = [base, donor].map((files) => contentsOf(files) ?? NOTHING);
  const joined = <T>(part: (contents: Contents) => Map<Tag, T>) =>
    new Map([
      ...[...part(given)].filter(([tag]) => wanted(tag)),
      ...[...part(kept)].filter(([tag]) => !wanted(tag)),
    ]);
  return filesOf({
    notes: joined(({ notes }) => notes),
    sections: joined(({ sections }) => sections),
    sequence: Math.max(kept.sequence, given.sequence) + 1,
  });
}

/** Two saves with the same progress give the same text. A best of 0 only says that a lesson was seen. */
export function progressIn(files: Files): string {
  const { notes, sections } = contentsOf(files) ?? NOTHING;
  const parts = [...notes, ...sections].filter(
    ([tag, value]) => !isOfGames(tag) && (value !== 0 || tag.startsWith("set:")),
  );
  return parts.map(String).sort().join("\n");
}
