// The kinds of tile, as files and screens of text know them.
import { Tile } from "../../src/engine/tile";
import { TILES } from "../../src/engine/tiles";
import type { TileKind } from "../../src/engine/tiles/kind";
import { UserError } from "./errors";

/** By Tile, from Rim on: the snakes, and what only the view draws. */
const OTHER_LETTERS = " .,X0000@@@@ooooooooooooooooxxxxxxxxxxxxxxxxOOOOOOOOOOOOOOOO0000*+";
/** What else a level's file or a mode's picture gives a meaning to. */
const TAKEN_LETTERS = `${OTHER_LETTERS}^>v<urdlT:`;

export const kindOfLetter = (letter: string): TileKind | undefined =>
  TILES.find((kind) => kind.letter === letter);
export const kindOfTile = (tile: Tile): TileKind | undefined =>
  TILES.find((kind) => kind.tile === tile);

/** Those that a level may hold, in the order of the list. */
export const LEVEL_TILES = TILES.filter((kind) => kind.inLevels);

/** Those that only a puzzle may hold. */
export const PUZZLE_TILES = TILES.filter((kind) => kind.inPuzzles);

function faultOf(kind: TileKind): string | undefined {
  const { tile, letter } = kind;
  const free = Math.max(Tile.Added, ...TILES.map((other) => (other === kind ? 0 : other.tile + 1)));
  const isReserved = tile < Tile.Food || (tile >= Tile.Rim && tile < Tile.Added);
  if (isReserved || !Number.isInteger(tile) || tile > Tile.Last || kindOfTile(tile) !== kind)
    return `cannot have the number ${tile}. Give it Tile.Added + ${free - Tile.Added}`;
  if (!/^[!-~]$/.test(letter) || TAKEN_LETTERS.includes(letter) || kindOfLetter(letter) !== kind)
    return `cannot have the letter "${letter}". Give it one ASCII character that nothing else has`;
  return undefined;
}

/** By Tile: how the console board and `adder.map` show it. Throws if two kinds cannot be told apart. */
export function tileLetters(): string {
  const letters = [..." ".repeat(Tile.Rim), ...OTHER_LETTERS];
  for (const kind of TILES) {
    const fault = faultOf(kind);
    if (fault) throw new UserError(`The tile "${kind.name}" ${fault}.`);
    letters[kind.tile] = kind.letter;
  }
  return Array.from(letters, (letter) => letter ?? " ").join("");
}
