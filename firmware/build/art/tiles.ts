import { existsSync } from "node:fs";
import { firstHead, firstSegment, segmentTile, Tile } from "../../../src/engine/tile";
import { TILES } from "../../../src/engine/tiles";
import { opposite, Way, wayIn } from "../../../src/engine/way";
import { Ink } from "../../../src/view/surface";
import { ownPath } from "../../disk/paths";
import { UserError } from "../../formats/errors";
import { tileLetters } from "../../formats/tiles";
import { readDrawings, readSheet, type Picture } from "./sheet";
import { inSize, stretched } from "./sizes";

const SMALLEST = 1;

function turned(picture: Picture, quarters: number): Picture {
  if (!(quarters & 3)) return picture;
  const clockwise = picture.map((_, y) => picture.map((row) => row[y]).reverse());
  return turned(clockwise, quarters - 1);
}

/** Adds the gutter of a segment that is drawn too small. It is bridged on the sides where the snake goes on. */
function joined(picture: Picture, size: number, sides: Way[]): Picture {
  if (picture.length === size) return picture;
  const rows = picture.map((row) => [...row, sides.includes(Way.Right) ? row.at(-1)! : Ink.Floor]);
  const under = picture.at(-1)!.map((ink) => (sides.includes(Way.Down) ? ink : Ink.Floor));
  return [...rows, [...under, Ink.Floor]];
}

/** Gives the pictures of one size by name. */
export function openTiles(size: number): (name: string) => Picture {
  const file = `tiles-${size}.txt`;
  if (size > SMALLEST && !existsSync(ownPath("src/view/art", file))) {
    const smaller = openTiles(size - 1);
    return (name) => stretched(smaller(name));
  }
  const sheet = readSheet(file);
  return (name) => {
    const picture = sheet.get(name);
    const sizes = /body|bend|tail/.test(name) ? [size, size - 1] : [size];
    if (!picture || !sizes.includes(picture.length) || picture[0].length !== picture.length)
      throw new UserError(`${file}: ${name} is missing, or is not ${size} x ${size}`);
    return picture;
  };
}

const SKINS = [
  { first: firstSegment(0), body: "body", bend: "bend", tail: "tail" },
  { first: firstSegment(1), body: "rival-body", bend: "rival-bend", tail: "rival-tail" },
  { first: Tile.Bulge, body: "bulge", bend: "bulge-bend", tail: "tail" },
];

/** Every Tile at one size, in order. */
export function drawTiles(size: number, mono: boolean): Picture[] {
  const drawn = openTiles(size);
  const plot = (ink: (x: number, y: number) => Ink) =>
    drawn("crash").map((row, y) => row.map((_, x) => ink(x, y)));

  const tiles = new Array<Picture>(tileLetters().length).fill(plot(() => Ink.Floor));
  for (const { tile, name, art } of TILES)
    tiles[tile] = inSize(readDrawings(art, `A drawing of the tile "${name}"`), size);
  tiles[Tile.Grid] = plot((x, y) => ((mono ? x || y : x && y) ? Ink.Floor : Ink.Grid));
  tiles[Tile.Glow] = drawn("glow");
  tiles[Tile.Crash] = drawn("crash");
  tiles[Tile.Star] = drawn("star");
  tiles[Tile.Shard] = drawn("shard");

  for (let out = Way.Up; out <= Way.Left; out++) {
    tiles[firstHead(0) + out] = turned(drawn("head"), out - Way.Right);
    tiles[firstHead(1) + out] = turned(drawn("rival-head"), out - Way.Right);
    tiles[Tile.Gulp + out] = turned(drawn("gulp"), out - Way.Right);
    for (const skin of SKINS) {
      const set = (into: Way, name: string, quarters: number) =>
        (tiles[segmentTile(skin.first, into, out)] = joined(turned(drawn(name), quarters), size, [
          opposite(into),
          out,
        ]));
      set(out, skin.body, out - Way.Right);
      set(opposite(out), skin.tail, out - Way.Right);
      // The drawn bend is left by its bottom after a right turn, and by its left after a left turn.
      set(wayIn(out + 3), skin.bend, out - Way.Down);
      set(wayIn(out + 1), skin.bend, out - Way.Left);
    }
  }
  return tiles;
}
