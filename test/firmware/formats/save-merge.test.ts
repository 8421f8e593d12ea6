import { expect, test } from "vitest";
import { crc32 } from "../../../firmware/formats/crc";
import { mergeSaves } from "../../../firmware/formats/save-merge";
import { GAME_SLOTS } from "../../../firmware/formats/storage";
import { Pref } from "../../../src/app/profile";
import { bestSave, Word, wordsOf } from "../../../src/app/save-format";
import { goodSave, newerSave } from "../../support/saves";

/** The save that a board which opened the good one would write next. */
function next(prefs, length?) {
  const save = goodSave().slice(0, length);
  const words = wordsOf(save);
  for (const [pref, value] of Object.entries(prefs)) words[Word.Profile + +pref] = value;
  words[Word.Sequence]++;
  words[Word.Check] = crc32(save.subarray(4));
  return save;
}

const [A, B] = GAME_SLOTS;
const merged = (mine, theirs) =>
  bestSave(Object.values(mergeSaves({ [A]: goodSave(), [B]: mine }, { [A]: theirs })), crc32);
const prefOf = (save, pref) => wordsOf(save)[Word.Profile + pref];

test("two boards' changes to one save are both kept, and a record never goes down", () => {
  const save = merged(
    next({ [Pref.Speed]: 2, [Pref.Record]: 20, [Pref.Record + 1]: 9 }),
    next({ [Pref.Speed]: 3, [Pref.Look]: 2, [Pref.Record]: 30 }),
  );
  expect(
    [Pref.Speed, Pref.Look, Pref.Record, Pref.Record + 1].map((pref) => prefOf(save, pref)),
  ).toEqual([2, 2, 30, 9]);
});

test("the game is that of the board that has played", () => {
  const noGame = 4 * Word.Game;
  expect(merged(next({ [Pref.Speed]: 2 }), next({}, noGame))).toHaveLength(noGame);
  expect(merged(next({}, noGame), next({ [Pref.Speed]: 2 }))).toHaveLength(noGame);
  expect(merged(next({}), next({}))).toHaveLength(goodSave().length);
});

test("a save from a newer Adder is left as it is", () => {
  expect(merged(next({ [Pref.Speed]: 2 }), newerSave())).toEqual(newerSave());
});
