// Levels as the build packs them (firmware/formats/level/pack.ts). They are read in place, in flash.
import { arena, openArena } from "./arena";
import { addSnake } from "./body";
import { game } from "./game";
import { Levels } from "./mode";
import { Tile } from "./tile";

/** The file that has the player's own levels. */
export const LEVELS_NAME = "adder.levels";

/** The file of a mode's levels, by its name in lower case. */
export const levelsName = (mode: string, levels?: Levels): string =>
  levels! >= Levels.Campaign ? "adder." + mode : LEVELS_NAME;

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
  /** In a puzzle, its par or 0. */
  Goal,
  Length,
  /** Each is a Pose. The second is 0 on a level for one snake. A puzzle has there the first moves of its solution. */
  StartWord,
  SecondStartWord = 9,
  NameLength = 11,
  Name,
}

export const HINTED_MOVES = 8;

/** The file of a longer campaign ends with the offset of every STRIDE-th record of it, last first, as words. */
export const SHORT_CAMPAIGN = 24;
export const STRIDE = 4;

export const enum LevelFlag {
  Wraps = 1,
  HasBlind = 2,
}

/**
 * A run is a byte: cells to skip (4 bits), then its kind: up to this many walls, or else a portal.
 * A run of 0 is followed by the number of any other tile.
 */
export const MAX_WALL_RUN = 12;

const skipOf = (run: number) => run >> 4;
const kindOf = (run: number) => run & 15;

export function wordAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

export const levelCount = (file: Uint8Array): number => file[LevelFile.Count];
export const campaignLength = (file: Uint8Array): number => file[LevelFile.CampaignCount];

/** The record of a level, counted from 1. Past the last level, it is the last. */
export function levelAt(file: Uint8Array, number: number): Uint8Array {
  let skip = Math.min(number, levelCount(file)) - 1;
  const campaign = campaignLength(file);
  const strides = campaign > SHORT_CAMPAIGN ? (Math.min(skip, campaign - 1) / STRIDE) | 0 : 0;
  let at: number = strides ? wordAt(file, file.length - 2 * strides) : LevelFile.Records;
  for (skip -= strides * STRIDE; skip-- > 0;) at += wordAt(file, at);
  return file.subarray(at, at + wordAt(file, at));
}

const runsOf = (level: Uint8Array) => Level.Name + level[Level.NameLength];

export type Checksum = (bytes: Uint8Array) => number;

/** Tells one level from another, whatever they are called. */
export function shapeSum(level: Uint8Array, crc: Checksum): number {
  const facts = crc(level.subarray(Level.Width, Level.NameLength));
  return (facts ^ crc(level.subarray(runsOf(level)))) >>> 0;
}

/**
 * A flash may reorder the levels. This is the number that a level has now, given the one that it had and
 * its `shapeSum`, or 0 if it is gone. Older saves have the checksum of its whole record, or 0 for any level.
 */
export function findLevel(file: Uint8Array, number: number, sum: number, crc: Checksum): number {
  const isIt = (level: Uint8Array) => !sum || shapeSum(level, crc) === sum || crc(level) === sum;
  let other = levelCount(file);
  if (number <= other && isIt(levelAt(file, number))) return number;
  while (other && !(sum && isIt(levelAt(file, other)))) other--;
  return other;
}

export function levelName(level: Uint8Array): string {
  const end = runsOf(level);
  let name = "";
  for (let at: number = Level.Name; at < end; at++) name += String.fromCharCode(level[at]);
  return name;
}

export function fitsTwo(file: Uint8Array, number: number): boolean {
  return !number || !!wordAt(levelAt(file, number), Level.SecondStartWord);
}

/** Tells the arena of that level where no food may go. Returns where the record's runs end. */
export function noteBlindCells(level: Uint8Array): number {
  const hasBlind = level[Level.Flags] & LevelFlag.HasBlind;
  const end = level.length - (hasBlind && (arena.cells.length + 7) >> 3);
  if (hasBlind) arena.blind = level.subarray(end);
  return end;
}

/** Builds the arena of `game.stage`, with one snake or both. Returns its record. */
export function openLevel(both?: boolean): Uint8Array {
  const level = levelAt(game.levels, game.stage);
  openArena(level[Level.Width], level[Level.Height], !!(level[Level.Flags] & LevelFlag.Wraps));
  const end = noteBlindCells(level);
  let cell = 0;
  for (let at = runsOf(level); at < end; at++) {
    const run = level[at];
    const kind = kindOf(run);
    cell += skipOf(run);
    if (kind > MAX_WALL_RUN || !run) {
      arena.cells[cell++] = run ? kind + (Tile.Portal - MAX_WALL_RUN - 1) : level[++at];
      arena.room--;
    } else if (kind) {
      arena.cells.subarray(cell, (cell += kind)).fill(Tile.Wall);
      arena.room -= kind;
    }
  }
  const length = game.setup.length || level[Level.Length];
  addSnake(wordAt(level, Level.StartWord), length);
  if (both) addSnake(wordAt(level, Level.SecondStartWord), length);
  return level;
}
