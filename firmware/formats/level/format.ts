import { burrow } from "../../../src/engine/tiles/burrow";
import { LEVEL_TILES, PUZZLE_TILES } from "../tiles";

/** A level as its file gives it. The editor, the build and the `level` command all use this. */
export interface Level {
  name: string;
  /** Foods to eat. */
  goal: number;
  /** In a campaign: the moves within which clearing it earns a star. */
  par?: number;
  /** Of a puzzle: a solution, in the letters of MOVES. Its length is the par, and a hint shows its start. */
  solution?: string;
  /** The snake's length at the start. */
  length: number;
  /** Whether leaving by one edge enters by the opposite one. */
  wrap: boolean;
  /** Rows of equal length: `.` for floor, a start from STARTS, or the letter of a tile. */
  rows: string[];
}

/** Version 2 adds `par`, puzzles, and any tile that is for levels. */
export const LEVEL_VERSION = 2;
/** By Way. */
export const STARTS = "^>v<";
export const MOVES = "URDL";
export const PORTALS = "123";
const lettersOf = (kinds: typeof LEVEL_TILES) => kinds.map(({ letter }) => letter).join("");
export const PUZZLE_LETTERS = lettersOf(PUZZLE_TILES);
export const TILE_LETTERS = lettersOf(LEVEL_TILES) + PUZZLE_LETTERS;
/** Those that no snake gets past. */
export const BARRIERS = lettersOf(LEVEL_TILES.filter(({ kills }) => kills));
/** Wherever a snake can be. */
export const GROUND = [...`.${STARTS}${TILE_LETTERS}`]
  .filter((letter) => !(BARRIERS + PORTALS).includes(letter))
  .join("");
export const DEFAULTS = { name: "Untitled", goal: 10, length: 3, wrap: false };

export const LIMITS = {
  bytes: 16 * 1024,
  columns: 42,
  rows: 32,
  name: 40,
  goal: 255,
  length: 100,
  par: 9999,
  /** A puzzle, without its border; and the moves of its solution. */
  puzzleColumns: 12,
  puzzleRows: 9,
  solution: 255,
  /** Levels in a campaign. */
  campaign: 200,
  /** Levels of the player's own on one device. */
  own: 32,
};

export interface Spot {
  x: number;
  y: number;
}

/** The places that hold one of `characters`, in reading order. */
export function spotsOf(rows: string[], characters: string): Spot[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (characters.includes(cell) ? [{ x, y }] : [])),
  );
}

export const isPuzzle = ({ rows }: Level): boolean =>
  rows.some((row) => row.includes(burrow.letter));

/** The canonical form. Keys at their default are left out, except the name and the goal. */
export function formatLevel(level: Level): string {
  const header = [`version: ${LEVEL_VERSION}`, `name: ${level.name}`];
  if (!isPuzzle(level)) header.push(`goal: ${level.goal}`);
  else if (level.solution) header.push(`solution: ${level.solution}`);
  if (level.par) header.push(`par: ${level.par}`);
  if (level.length !== DEFAULTS.length) header.push(`length: ${level.length}`);
  if (level.wrap) header.push("wrap: yes");
  return [...header, "", ...level.rows, ""].join("\n");
}
