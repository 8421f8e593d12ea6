// Makes a picture of any size from drawings of others.
import { Ink } from "../../../src/view/surface";
import type { Picture } from "./sheet";

/** Stretched any further, a drawing loses its shape. */
const MOST_STRETCH = 2;

/** One pixel larger each way, by repeating the middle row and column. */
export function stretched(picture: Picture): Picture {
  const repeat = <T>(items: T[]) => items.toSpliced(items.length >> 1, 0, items[items.length >> 1]);
  return repeat(picture.map(repeat));
}

/** By repeating rows at even steps, but neither the first nor the last, which join it to its neighbours. */
export function heightened(picture: Picture, height: number): Picture {
  const added = height - picture.length;
  const repeated = Array.from({ length: added }, (_, nth) =>
    Math.floor(((nth + 1) * picture.length) / (added + 1)),
  );
  return picture.flatMap((row, y) => (repeated.includes(y) ? [row, row] : [row]));
}

/** Each pixel has the commonest ink of its part of the drawing, unless less than `least` of that is inked. */
function resampled(drawing: Picture, size: number, least: number): Picture {
  const side = drawing.length;
  const covered = (at: number) =>
    Array.from({ length: side }, (_, step) => Math.floor((at * side + step) / size));
  return Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => {
      const inks = covered(y)
        .flatMap((row) => covered(x).map((column) => drawing[row][column]))
        .filter((ink) => ink !== Ink.Floor);
      const count = (ink: Ink) => inks.filter((each) => each === ink).length;
      const [commonest] = [...new Set(inks)].sort((a, b) => count(b) - count(a));
      return inks.length > least * side * side ? commonest : Ink.Floor;
    }),
  );
}

/** From a drawing that is a little smaller if there is one, and else from the nearest larger, or the largest. */
export function inSize(drawings: Picture[], size: number): Picture {
  const ascending = drawings.toSorted((a, b) => a.length - b.length);
  let picture = ascending.findLast(({ length }) => length <= size);
  if (picture && size - picture.length <= MOST_STRETCH) {
    while (picture.length < size) picture = stretched(picture);
    return picture;
  }
  const drawing = ascending.find(({ length }) => length > size) ?? ascending.at(-1)!;
  picture = resampled(drawing, size, 0.45);
  // A thin drawing must not vanish.
  return picture.flat().some(Boolean) ? picture : resampled(drawing, size, 0);
}
