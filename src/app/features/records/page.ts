// The lifetime totals and each mode's best. A mode leads to its arenas, and each of those to its speeds.
import { Levels } from "../../../engine/mode";
import { campaignLength, levelAt, levelCount, levelName } from "../../../engine/packed-levels";
import type { Item } from "../../../view/menus/list";
import { levelsOf, nameOf } from "../../modes";
import { entryOf, forEachKey } from "../../saves/entries";
import type { Tag } from "../../saves/format";
import { hasSection, noteOf } from "../../saves/store";
import { toMenu } from "../../screen";
import { openBelow, openPage } from "../../screens/page";
import { bestOf } from "../bests";
import { Arena, arenaIn, ownArena, recordKey } from "./keys";

const TOTALS: { label: string; tag: Tag }[] = [
  { label: "Games", tag: "total:games" },
  { label: "Foods", tag: "total:foods" },
  { label: "Longest snake", tag: "total:longest" },
];
const SPEEDS = 10;

export function recordsRow(): Item {
  return { label: "Records", about: "And your totals", pick: openRecords };
}

function openRecords(): void {
  function item(row: number): Item {
    if (row >= TOTALS.length) return modeRow(row - TOTALS.length);
    const { label, tag } = TOTALS[row];
    return { label, value: "" + noteOf(tag), about: "In all games" };
  }
  openPage({ title: "Records", count: TOTALS.length + catalogue.length, item, back: toMenu });
}

function modeRow(mode: number): Item {
  const name = nameOf(mode);
  const row: Item = { label: catalogue[mode].label, value: "Best " + bestOf(name) };
  if (hasSection(`records:${name}`)) {
    row.about = "By arena and speed";
    row.pick = () => openArenas(mode, `records:${name}`);
  }
  return row;
}

/** Gives what each arena of a mode is called. */
function namer(mode: number): (arena: number) => string {
  const kind = catalogue[mode].levels;
  const own: number[] = [];
  if (kind === Levels.Arenas || kind === Levels.CampaignAndOwn) {
    const levels = levelsOf(mode);
    for (let level = levelCount(levels); level > campaignLength(levels); level--)
      own[level] = ownArena(levelAt(levels, level), board.system.crc);
  }
  return (arena) => {
    if (kind === Levels.Stages) return "Stage " + arena;
    if (arena >= Arena.Open && arena < Arena.Named)
      return ((arena >> 8) & 255) + " x " + (arena & 255);
    const level = arena < Arena.Open ? arena : own.indexOf(arena);
    return level < 0 ? "Level gone" : levelName(levelAt(levelsOf(mode), level));
  };
}

function openArenas(mode: number, tag: Tag): void {
  const arenas: number[] = [];
  forEachKey(tag, (key) => arenas.indexOf(arenaIn(key)) < 0 && arenas.push(arenaIn(key)));
  arenas.sort((one, other) => one - other);
  const nameFor = namer(mode);
  openBelow(arenas.length, (row) => ({
    label: nameFor(arenas[row]),
    about: "By speed",
    pick: () => openSpeeds(tag, arenas[row]),
  }));
}

function openSpeeds(tag: Tag, arena: number): void {
  const scoreAt = (speed: number) => entryOf(tag, recordKey(arena, speed));
  const speeds: number[] = [];
  for (let speed = 0; speed < SPEEDS; speed++) if (scoreAt(speed)) speeds.push(speed);
  openBelow(speeds.length, (row) => ({
    label: "Speed " + speeds[row],
    value: "" + scoreAt(speeds[row])!,
  }));
}
