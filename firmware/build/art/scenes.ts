// Each mode's picture, made of the game's own tiles from its `picture`.
import { firstHead, firstSegment, segmentTile, Tile } from "../../../src/engine/tile";
import { opposite, WAYS, type Way } from "../../../src/engine/way";
import { SCENE_TILES } from "../../drivers/art-files";
import { UserError } from "../../formats/errors";
import { modeNamed } from "../../formats/names";
import { kindOfLetter } from "../../formats/tiles";
import { readSheet, type Picture } from "./sheet";
import { inSize } from "./sizes";
import { drawTiles, openTiles } from "./tiles";

/** By skin: the segments that lead each Way, and then the head. */
const SNAKES = ["^>v<0", "urdl@"];
const OTHERS: Record<string, string | undefined> = { T: "clock", "*": "star", X: "crash" };
/** The size of the largest drawings. */
const FINEST = 11;
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function tileAt(rows: string[], x: number, y: number): Tile {
  const skin = SNAKES.findIndex((letters) => letters.includes(rows[y][x]));
  if (skin < 0) return kindOfLetter(rows[y][x])?.tile ?? Tile.Floor;
  // A scene's edges join up.
  const into: Way = STEPS.findIndex(
    ([across, down], way) =>
      rows.at((y - down) % SCENE_TILES)!.at((x - across) % SCENE_TILES) === SNAKES[skin][way],
  );
  const out: Way = SNAKES[skin].indexOf(rows[y][x]);
  if (out >= WAYS) return firstHead(skin) + into;
  return segmentTile(firstSegment(skin), into < 0 ? opposite(out) : into, out);
}

function rowsOf(picture: string, mode: string): string[] {
  const rows = picture.split(" ");
  const isKnown = (letter: string) =>
    `.${SNAKES.join("")}`.includes(letter) || OTHERS[letter] || kindOfLetter(letter);
  const side = picture.length > 1 ? SCENE_TILES : 1;
  if (rows.length === side && rows.every((row) => row.length === side))
    if ([...rows.join("")].every(isKnown)) return rows;
  throw new UserError(
    `A picture of ${mode} must be one tile, or ${SCENE_TILES} rows of ${SCENE_TILES}: see src/engine/mode.ts.`,
  );
}

/** The tile that a letter of a picture stands for, at a size. */
function drawer(size: number): (rows: string[], x: number, y: number) => Picture {
  const [tiles, named] = [drawTiles(size, false), openTiles(size)];
  return (rows, x, y) =>
    OTHERS[rows[y][x]] ? named(OTHERS[rows[y][x]]!) : tiles[tileAt(rows, x, y)];
}

/** Each mode's picture if the menus have any, and then those of each lesson that has its own. */
const picturesOf = (modes: string[], hasIcons: boolean): [picture: string, mode: string][] => [
  ...(hasIcons ? modes : []).map((mode): [string, string] => [modeNamed(mode).picture, mode]),
  ...modes.flatMap((mode) =>
    (modeNamed(mode).lessonPictures ?? []).map((each): [string, string] => [each, mode]),
  ),
];

/** The second of the pictures of a mode's lesson, if it has its own; and where the icons start. */
export const lessonScene = (modes: string[], mode: string, hasIcons: boolean): number | undefined =>
  modeNamed(mode).lessonPictures &&
  picturesOf(modes, hasIcons).findLastIndex(([, owner]) => owner === mode);
export const firstIcon = (modes: string[]): number => picturesOf(modes, true).length;

export function drawScenes(size: number, modes: string[], hasIcons: boolean): Picture[] {
  const side = SCENE_TILES * size;
  const [small, fine] = [drawer(size), drawer(FINEST)];
  const scenes = picturesOf(modes, hasIcons).map((picture) => {
    const rows = rowsOf(...picture);
    if (rows.length === 1) return inSize([fine(rows, 0, 0)], side);
    return rows.flatMap((row, y) => {
      const parts = [...row].map((_, x) => small(rows, x, y));
      return parts[0].map((_, line) => parts.flatMap((part) => part[line]));
    });
  });
  const icons = hasIcons ? [...readSheet("icons.txt").values()] : [];
  return [...scenes, ...icons.map((icon) => inSize([icon], side))];
}
