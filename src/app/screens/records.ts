// The lifetime counts and each mode's best. A mode leads to its record for each arena and speed.
import { list } from "../../view/list";
import type { Item } from "../../view/rows";
import { bookWords, entry } from "../book";
import { Arena, arenaIn, Entry, modeIn, speedIn } from "../book-format";
import { offered } from "../offered";
import { Pref, profile } from "../profile";
import { Word } from "../save-format";
import { showPage } from "./page";

/** From Entry.Games on. */
const COUNTS = ["Games", "Foods", "Longest snake"];

export function showRecords(ways: { back: () => void }): void {
  function item(row: number): Item {
    if (row >= COUNTS.length) return modeRow(offered(row - COUNTS.length));
    return { label: COUNTS[row], value: "" + entry(Entry.Games + row), about: "In all games" };
  }
  showPage({ title: "Records", count: COUNTS.length + carried.modeCount, item, back: ways.back });
}

function modeRow(mode: number): Item {
  return {
    label: catalogue[mode].label,
    value: "Best " + profile[Pref.Record + mode],
    about: "By arena and speed",
    pick: () => showMode(mode),
  };
}

function arenaName(arena: number): string {
  if (arena < Arena.Open) return "Lv " + arena;
  return arena < Arena.Own ? ((arena >> 8) & 255) + "x" + (arena & 255) : "Own";
}

function showMode(mode: number): void {
  const parent = list.menu!;
  const parentRow = list.selected;
  const words = bookWords();
  const keys: number[] = [];
  for (let at: number = Word.Profile; at < words.length; at += 2)
    if (modeIn(words[at]) === mode) keys.push(words[at]);
  keys.sort((one, other) => one - other);
  const item = (row: number) => ({
    label: arenaName(arenaIn(keys[row])) + " speed " + speedIn(keys[row]),
    value: "" + entry(keys[row]),
  });
  showPage({
    title: list.item!.label,
    count: keys.length,
    item,
    back: () => showPage(parent, parentRow),
  });
}
