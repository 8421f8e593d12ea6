// Each mode's picture, made of the game's own tiles from src/view/art/scenes.txt.
import { firstHead, firstSegment, segmentTile, Tile } from "../../../src/engine/tile";
import { opposite, WAYS, type Way } from "../../../src/engine/way";
import { SCENE_TILES } from "../../drivers/art-files";
import { MODE_NAMES } from "../../formats/names";
import { readLetters, type Picture } from "./sheet";
import { drawTiles, openTiles } from "./tiles";

/** By skin: the segments that lead each Way, and then the head. */
const SNAKES = ["^>v<0", "urdl@"];
/** By Tile. */
const THINGS = ".FBE#1";
const CLOCK = "T";
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function tileAt(rows: string[], x: number, y: number): Tile {
  const skin = SNAKES.findIndex((letters) => letters.includes(rows[y][x]));
  if (skin < 0) return THINGS.indexOf(rows[y][x]);
  // A scene's edges join up.
  const into: Way = STEPS.findIndex(
    ([across, down], way) =>
      rows.at((y - down) % SCENE_TILES)!.at((x - across) % SCENE_TILES) === SNAKES[skin][way],
  );
  const out: Way = SNAKES[skin].indexOf(rows[y][x]);
  if (out >= WAYS) return firstHead(skin) + into;
  return segmentTile(firstSegment(skin), into < 0 ? opposite(out) : into, out);
}

/** By index in MODES, for the first `count`. */
export function drawScenes(size: number, count: number): Picture[] {
  const scenes = readLetters("scenes.txt");
  const tiles = drawTiles(size, false);
  const clock = openTiles(size)("clock");
  return MODE_NAMES.slice(0, count).map((name) => {
    const rows = scenes.get(name) ?? [...scenes.values()][0];
    return rows.flatMap((row, y) => {
      const parts = [...row].map((letter, x) =>
        letter === CLOCK ? clock : tiles[tileAt(rows, x, y)],
      );
      return clock.map((_, line) => parts.flatMap((part) => part[line]));
    });
  });
}
