// Each mode's picture, made of the game's own tiles from its `picture`.
import { firstHead, firstSegment, segmentTile, Tile } from "../../../src/engine/tile";
import { opposite, WAYS, type Way } from "../../../src/engine/way";
import { SCENE_TILES } from "../../drivers/art-files";
import { UserError } from "../../formats/errors";
import { modeNamed } from "../../formats/names";
import { kindOfLetter } from "../../formats/tiles";
import type { Picture } from "./sheet";
import { drawTiles, openTiles } from "./tiles";

/** By skin: the segments that lead each Way, and then the head. */
const SNAKES = ["^>v<0", "urdl@"];
const CLOCK = "T";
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

function rowsOf(mode: string): string[] {
  const rows = modeNamed(mode).picture.split(" ");
  const isKnown = (letter: string) =>
    `.${CLOCK}${SNAKES.join("")}`.includes(letter) || kindOfLetter(letter);
  if (rows.length === SCENE_TILES && rows.every((row) => row.length === SCENE_TILES))
    if ([...rows.join("")].every(isKnown)) return rows;
  throw new UserError(
    `The picture of ${mode} must be ${SCENE_TILES} rows of ${SCENE_TILES} tiles: see src/engine/mode.ts.`,
  );
}

export function drawScenes(size: number, modes: string[]): Picture[] {
  const tiles = drawTiles(size, false);
  const clock = openTiles(size)("clock");
  return modes.map(rowsOf).map((rows) => {
    return rows.flatMap((row, y) => {
      const parts = [...row].map((letter, x) =>
        letter === CLOCK ? clock : tiles[tileAt(rows, x, y)],
      );
      return clock.map((_, line) => parts.flatMap((part) => part[line]));
    });
  });
}
