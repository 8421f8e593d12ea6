import { firstHead, firstSegment, segmentTile, Tile } from "../../../src/engine/tile";
import { Way, wayIn } from "../../../src/engine/way";
import { Ink } from "../../../src/view/screen";
import { UserError } from "../../formats/errors";
import { readSheet, type Picture } from "./sheet";

function turned(picture: Picture, quarters: number): Picture {
  if (!(quarters & 3)) return picture;
  const clockwise = picture.map((_, y) => picture.map((row) => row[y]).reverse());
  return turned(clockwise, quarters - 1);
}

/** Every Tile at one size, in order. */
export function drawTiles(size: number, mono: boolean): Picture[] {
  const file = `tiles-${size}.txt`;
  const sheet = readSheet(file);
  const drawn = (name: string): Picture => {
    const picture = sheet.get(name);
    if (picture?.length !== size || picture[0].length !== size)
      throw new UserError(`${file}: ${name} is missing, or is not ${size} x ${size}`);
    return picture;
  };
  const plot = (ink: (x: number, y: number) => Ink) =>
    drawn("wall").map((row, y) => row.map((_, x) => ink(x, y)));

  const tiles = new Array<Picture>(Tile.Count).fill(plot(() => Ink.Floor));
  ["food", "bonus", "enemy", "wall", "portal-1", "portal-2", "portal-3"].forEach(
    (name, i) => (tiles[Tile.Food + i] = drawn(name)),
  );
  tiles[Tile.Grid] = plot((x, y) => ((mono ? x || y : x && y) ? Ink.Floor : Ink.Grid));
  tiles[Tile.Glow] = drawn("glow");
  tiles[Tile.Crash] = drawn("crash");

  const skins = [
    { first: firstSegment(0), body: "body", bend: "bend", tail: "tail" },
    { first: firstSegment(1), body: "rival-body", bend: "rival-bend", tail: "rival-tail" },
    { first: Tile.Bulge, body: "bulge", bend: "bulge-bend", tail: "tail" },
  ];
  for (let out = Way.Up; out <= Way.Left; out++) {
    tiles[firstHead(0) + out] = turned(drawn("head"), out - Way.Right);
    tiles[firstHead(1) + out] = turned(drawn("rival-head"), out - Way.Right);
    for (const skin of skins) {
      const set = (into: number, name: string, quarters: number) =>
        (tiles[segmentTile(skin.first, wayIn(into), out)] = turned(drawn(name), quarters));
      set(out, skin.body, out - Way.Right);
      set(out + 2, skin.tail, out - Way.Right);
      // The drawn bend is left by its bottom after a right turn, and by its left after a left turn.
      set(out + 3, skin.bend, out - Way.Down);
      set(out + 1, skin.bend, out - Way.Left);
    }
  }
  return tiles;
}
