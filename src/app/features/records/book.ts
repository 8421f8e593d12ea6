// Reads the book, in which records, totals, stars and days were kept beside a save of version 1. It is
// 32-bit words: the first three of a save, and then pairs of a key and a value.
import type { Disk } from "../../board";
import { changeSection, FIRST_KEY, HeadWord, newestFile, wordsIn } from "../../saves/format";
import type { Save, Tag } from "../../saves/format";
import { OLD_MODES } from "../../saves/version-1";
import { Arena, arenaIn } from "./keys";

/** It took turns between this file and the next. */
export const BOOK_FILE = 2;

const enum Entry {
  /** Games, foods and the longest snake. */
  Totals = 0x40000000,
  /** Plus 64 times the mode, plus the level. */
  Stars = 0x40000100,
  /** Plus the day. Its value is the streak as of that day times DAY_SCORES, plus the best score. */
  Day = 0x40100000,
  /** Plus the mode times MODE_RECORDS, plus the record's key. */
  Record = 0x44000000,
}

const TOTALS: Tag[] = ["total:games", "total:foods", "total:longest"];
const DAY_SCORES = 0x10000;
const MODE_RECORDS = 0x4000000;

function addPair(save: Save, tag: Tag, first: number, second: number): void {
  const old = save.pending[tag] || [];
  const words = new Uint32Array(old.length + 2);
  words.set([first, second]);
  words.set(old, 2);
  changeSection(save, tag, words);
}

function takeEntry(save: Save, key: number, value: number): void {
  if (key >= Entry.Record) {
    const record = key % MODE_RECORDS;
    const mode = OLD_MODES[(key - record - Entry.Record) / MODE_RECORDS];
    addPair(save, `records:${mode}`, FIRST_KEY + record, value);
    if (arenaIn(record) >= Arena.Named) save.notes["records:levels"] = 1;
  } else if (key >= Entry.Day) {
    const day = key - Entry.Day;
    addPair(save, "daily:bests", FIRST_KEY + day, value % DAY_SCORES);
    addPair(save, "daily:runs", day + 1 - ((value / DAY_SCORES) | 0), day);
  } else if (key >= Entry.Stars)
    addPair(save, `stars:${OLD_MODES[(key - Entry.Stars) >> 6]}`, FIRST_KEY + (key & 63), value);
  else if (key - Entry.Totals < TOTALS.length) save.notes[TOTALS[key - Entry.Totals]] = value;
}

/** A save that has its total of games has taken the book in already. Returns whether there was one to take. */
export function readBook(save: Save, disk: Disk): boolean {
  if ("total:games" in save.notes) return false;
  const file = newestFile(disk, BOOK_FILE);
  save.notes["total:games"] = 0;
  if (!file) return false;
  const words = wordsIn(disk, file);
  for (let at: number = HeadWord.Contents; at + 1 < words.length; at += 2)
    takeEntry(save, words[at], words[at + 1]);
  return true;
}
