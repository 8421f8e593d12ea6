import { expect, test } from "vitest";
import { mergeSaves } from "../../../firmware/formats/save-merge";
import { contentsOf, upToDate } from "../../../firmware/formats/saves";
import { SAVE_SLOTS } from "../../../firmware/formats/storage";
import { edited, goodSave, newerSave } from "../../support/saves";

const BASE = upToDate({ [SAVE_SLOTS[0]]: goodSave() });

/** The save that a board which opened the base would write next. */
const next = (notes, edit = (_sections) => {}) =>
  edited(BASE, (contents) => {
    for (const [tag, value] of Object.entries(notes)) contents.notes.set(tag, value);
    edit(contents.sections);
    contents.sequence++;
  });

const merge = (mine, theirs) => mergeSaves({ ...BASE, ...mine }, theirs, Object.keys(mine));
const merged = (mine, theirs) => contentsOf(merge(mine, theirs));

test("two boards' changes to one save are both kept, and a record never goes down", () => {
  const { notes } = merged(
    next({ "set:speed": 2, "best:classic": 20, "best:retro": 9 }),
    next({ "set:speed": 3, "set:look": 2, "best:classic": 30 }),
  );
  expect(Object.fromEntries(notes)).toMatchObject({
    "set:speed": 2,
    "set:look": 2,
    "best:classic": 30,
    "best:retro": 9,
  });
});

test("a game is as the board that has played it has left it", () => {
  const ended = next({}, (sections) => sections.delete("game:hunt"));
  const idle = next({ "set:speed": 2 });
  const pairs = [
    [idle, ended],
    [ended, idle],
    [idle, idle],
  ];
  expect(pairs.map((pair) => merged(...pair).sections.has("game:hunt"))).toEqual([
    false,
    false,
    true,
  ]);
});

test("a save from a newer Adder is left as it is", () => {
  const newer = { [SAVE_SLOTS[0]]: newerSave() };
  expect(merge(next({ "set:speed": 2 }), newer)).toEqual(newer);
});
