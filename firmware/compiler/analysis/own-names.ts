// A name that the outside relies on must keep its spelling, but only on the records that it may be
// used on there. Elsewhere it is given another spelling, which can be shortened like any other.
import { literal, keyOf, type Member, type RecordOf } from "../tree";
import { isIndex } from "./effects";
import { Thing, type Cell } from "./values";

/** No name in the source starts with this. */
const MARK = "#";

/** A name as the source has it. */
export const spelling = (key: string): string => (key[0] === MARK ? key.slice(1) : key);

export interface Uses {
  /** Each member that is spelt out, with the values that it may be a member of. */
  members: Map<Member, Cell>;
  records: Map<RecordOf, Thing>;
  /** The names that have a meaning of their own on an array, a string or a function; and on a record. */
  builtIn: Set<string>;
  inherited: string[];
}

export function freeOwnNames(
  { members, records, builtIn, inherited }: Uses,
  fixedNames: Set<string>,
): void {
  const shared = new Map<Thing, Set<string>>();
  const isShared = (thing: Thing, name: string) =>
    thing.reflected ||
    thing.kind !== "record" ||
    inherited.includes(name) ||
    thing.fields.has(MARK + name) ||
    !!shared.get(thing)?.has(name);

  // One spelling must do for all the values that one member may be read from.
  const free = new Map(
    [...members].filter(([member]) => fixedNames.has(keyOf(member)!) && !isIndex(keyOf(member)!)),
  );
  for (let before; before !== free.size;) {
    before = free.size;
    for (const [member, { values }] of free) {
      const name = keyOf(member)!;
      const isFixed = [...values].some((value) =>
        value instanceof Thing
          ? isShared(value, name)
          : value.kind === "outside" || builtIn.has(name),
      );
      if (!isFixed) continue;
      free.delete(member);
      for (const value of values)
        if (value instanceof Thing) shared.set(value, (shared.get(value) ?? new Set()).add(name));
    }
  }

  for (const member of free.keys()) member.key = literal(MARK + keyOf(member)!, member.key.place);
  for (const [record, thing] of records)
    record.keys = record.keys.map((key) =>
      fixedNames.has(key) && !isIndex(key) && !isShared(thing, key) ? MARK + key : key,
    );
}
