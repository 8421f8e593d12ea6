// Levels as the build packs them (firmware/formats/level/pack.ts). They are read in place, in flash.
import { arena, openArena } from "./arena";
import { addSnake } from "./body";
import { game } from "./game";
import { Tile } from "./tile";

export const LEVELS_NAME = "adder.levels";
export const QUEST_NAME = "adder.quest";

/** The file that Maze and Duel take their levels from, and Quest's. */
export const levels: { file: Uint8Array; quest?: Uint8Array } = { file: new Uint8Array(0) };

/** The file: these bytes, then one record a level. The campaign comes first. */
export const enum LevelFile {
  Version,
  CampaignCount,
  Count,
  Records,
}

/** A record: these bytes (a word takes two, low first), the name, runs of cells, and then any map of blind cells. */
export const enum Level {
  SizeWord = 0,
  Width = 2,
  Height,
  Flags,
  Goal,
  Length,
  /** Each is a Pose. The second is 0 on a level for one snake. */
  StartWord,
  SecondStartWord = 9,
  NameLength = 11,
  Name,
}

export const enum LevelFlag {
  Wraps = 1,
  HasBlind = 2,
}

/** A run is a byte: cells to skip (4 bits), then its kind: up to this many walls, or else a portal. */
export const MAX_WALL_RUN = 12;

const skipOf = (run: number) => run >> 4;
const kindOf = (run: number) => run & 15;

function wordAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

export const levelCount = (): number => levels.file[LevelFile.Count];
export const campaignLength = (file = levels.file): number => file[LevelFile.CampaignCount];

/** The record of a level, counted from 1. Past the last level, it is the last. */
export function levelAt(number: number, file = levels.file): Uint8Array {
  let at: number = LevelFile.Records;
  for (let skip = Math.min(number, file[LevelFile.Count]); --skip > 0;) at += wordAt(file, at);
  return file.subarray(at, at + wordAt(file, at));
}

export type Checksum = (bytes: Uint8Array) => number;

/**
 * A flash may reorder the levels. This is the number that a level has now, given the one that it
 * had and its checksum, or 0 if it is gone. A `sum` of 0 is unknown, and any level will do.
 */
export function findLevel(number: number, sum: number, crc: Checksum): number {
  if (number <= levelCount() && (!sum || crc(levelAt(number)) === sum)) return number;
  let other = levelCount();
  while (other && crc(levelAt(other)) !== sum) other--;
  return other;
}

export function levelName(number: number, file?: Uint8Array): string {
  const level = levelAt(number, file);
  const end = Level.Name + level[Level.NameLength];
  let name = "";
  for (let at: number = Level.Name; at < end; at++) name += String.fromCharCode(level[at]);
  return name;
}

export function fitsTwo(number: number): boolean {
  return !number || !!wordAt(levelAt(number), Level.SecondStartWord);
}

/** Tells the arena of that level where no food may go. Returns where the record's runs end. */
export function noteBlindCells(level: Uint8Array): number {
  const hasBlind = level[Level.Flags] & LevelFlag.HasBlind;
  const end = level.length - (hasBlind && (arena.cells.length + 7) >> 3);
  if (hasBlind) arena.blind = level.subarray(end);
  return end;
}

/** Builds the arena of `game.stage`, with one snake or both. */
export function openLevel(both?: boolean, file?: Uint8Array): void {
  const level = levelAt(game.stage, file);
  openArena(level[Level.Width], level[Level.Height], !!(level[Level.Flags] & LevelFlag.Wraps));
  const end = noteBlindCells(level);
  let cell = 0;
  for (let at = Level.Name + level[Level.NameLength]; at < end; at++) {
    const run = level[at];
    const kind = kindOf(run);
    cell += skipOf(run);
    if (kind > MAX_WALL_RUN) {
      arena.cells[cell++] = kind + (Tile.Portal - MAX_WALL_RUN - 1);
      arena.room--;
    } else if (kind) {
      arena.cells.subarray(cell, (cell += kind)).fill(Tile.Wall);
      arena.room -= kind;
    }
  }
  const length = game.setup.length || level[Level.Length];
  addSnake(wordAt(level, Level.StartWord), length);
  if (both) addSnake(wordAt(level, Level.SecondStartWord), length);
}
