// Levels as the build packs them (firmware/formats/level/pack.ts). They are read in place, in flash.
import { openArena } from "./arena";
import { game } from "./game";
import { addSnake } from "./snake";
import { Tile } from "./tile";

export const LEVELS_NAME = "adder.levels";

/** The file: these bytes, then one record a level. The campaign comes first. */
export const enum LevelFile {
  Version,
  CampaignCount,
  Count,
  Records,
}

/** A record: these bytes (a word takes two, low first), the name, then runs of cells. */
export const enum Level {
  SizeWord = 0,
  Width = 2,
  Height,
  Wraps,
  Goal,
  Length,
  /** 4 * cell + way. The second is 0 on a level for one snake. */
  StartWord,
  SecondStartWord = 9,
  NameLength = 11,
  Name,
}

/** A run is a byte: cells to skip (4 bits), then up to this many walls, or else a portal. */
export const MAX_WALL_RUN = 12;

function wordAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

/** The record of a level, counted from 1. Past the last level, it is the last. */
export function levelAt(number: number): Uint8Array {
  const levels = game.levels;
  let at: number = LevelFile.Records;
  for (let skip = Math.min(number, levels[LevelFile.Count]); --skip > 0;) at += wordAt(levels, at);
  return levels.subarray(at, at + wordAt(levels, at));
}

export function levelName(number: number): string {
  const level = levelAt(number);
  let name = "";
  for (let i = 0; i < level[Level.NameLength]; i++)
    name += String.fromCharCode(level[Level.Name + i]);
  return name;
}

export function fitsTwo(number: number): boolean {
  return !number || !!wordAt(levelAt(number), Level.SecondStartWord);
}

/** Builds the arena of `game.stage`, with one snake or both. */
export function openLevel(both?: boolean): void {
  const level = levelAt(game.stage);
  openArena(level[Level.Width], level[Level.Height], !!level[Level.Wraps]);
  let cell = 0;
  for (let at = Level.Name + level[Level.NameLength]; at < level.length; at++) {
    const run = level[at] & 15;
    const count = run > MAX_WALL_RUN ? 1 : run;
    cell += level[at] >> 4;
    game.room -= count;
    const tile = run > MAX_WALL_RUN ? Tile.Portal + run - MAX_WALL_RUN - 1 : Tile.Wall;
    game.cells.subarray(cell, (cell += count)).fill(tile);
  }
  const length = game.setup.length || level[Level.Length];
  addSnake(wordAt(level, Level.StartWord), length);
  if (both) addSnake(wordAt(level, Level.SecondStartWord), length);
}
