// The lifetime totals and each mode's best. A mode leads to its arenas, and each of those to its speeds.
import { Levels } from "../../../engine/mode";
import { campaignLength, levelAt, levelCount, levelName } from "../../../engine/packed-levels";
import { Icon, type Item } from "../../../view/menus/list";
import { hasPuzzles, levelsOf, nameOf } from "../../modes";
import { entryCount, entryOf, forEachKey } from "../../saves/entries";
import type { Tag } from "../../saves/format";
import { hasSection, noteOf } from "../../saves/store";
import { clearRow } from "../../screens/clear-records";
import { openBelow, sceneOf } from "../../screens/page";
import { bestOf } from "../bests";
import { historyRow } from "../daily/history";
import { Arena, arenaIn, ownArena, recordKey } from "./keys";

const TOTALS: { label: string; tag: Tag }[] = [
  { label: "Games", tag: "total:games" },
  { label: "Foods", tag: "total:foods" },
  { label: "Longest snake", tag: "total:longest" },
];
const SPEEDS = 10;

/** The calendar comes first, and the way to clear them last. */
const FIRST_TOTAL = +carried.daily;
const FIRST_MODE = FIRST_TOTAL + TOTALS.length;
const COUNT = FIRST_MODE + catalogue.length + 1;

export function recordsRow(): Item {
  const pick = () => openBelow(COUNT, item);
  return { label: "Records", about: "And your totals", scene: sceneOf(Icon.Records), pick };
}

function item(row: number): Item {
  if (carried.daily && !row) return historyRow();
  if (row >= FIRST_MODE) return row < COUNT - 1 ? modeRow(row - FIRST_MODE) : clearRow();
  const { label, tag } = TOTALS[row - FIRST_TOTAL];
  return { label, value: "" + noteOf(tag), about: "In all games" };
}

function modeRow(mode: number): Item {
  const name = nameOf(mode);
  const { label, levels } = catalogue[mode];
  if (hasPuzzles(levels)) return { label, value: entryCount(`stars:${name}`) + " solved" };
  const row: Item = { label, value: "Best " + bestOf(name) };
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
