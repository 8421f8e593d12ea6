// The cells where food would be bait: a snake that went there could not get out again.
import { GROUND, isPuzzle, spotsOf, type Level, type Spot } from "./format";
import { movesIn, unreachable } from "./reach";

/** For each cell that is still thought safe, its neighbours. Cells are numbered along the rows. */
type Paths = Map<number, number[]>;

/** The cells that lie beyond `door` by way of `first`, if there are fewer than `most`. */
function pocketBehind(paths: Paths, door: number, first: number, most: number): number[] {
  const found = new Set([first]);
  for (const cell of found) {
    for (const next of paths.get(cell)!) if (next !== door && paths.has(next)) found.add(next);
    if (found.size >= most) return [];
  }
  return [...found];
}

/** Takes out each dead end, and each room with one door that the snake is too long to turn in. */
function prune(paths: Paths, length: number): void {
  for (let before = Infinity; paths.size < before;) {
    before = paths.size;
    for (const [cell, neighbours] of paths) {
      const ways = neighbours.filter((next) => paths.has(next));
      if (ways.length < 2) paths.delete(cell);
      // Of the two sides of a door, only the smaller is behind it.
      const most = Math.min(length, paths.size / 2);
      for (const way of ways.length < 2 ? [] : ways)
        if (paths.has(way))
          for (const lost of pocketBehind(paths, cell, way, most)) paths.delete(lost);
    }
  }
}

/** For the snake at its longest in this level. If nowhere is safe, food must go somewhere, and this is empty. */
export function blindSpots(level: Level): Spot[] {
  if (isPuzzle(level)) return [];
  const key = ({ x, y }: Spot) => y * level.rows[0].length + x;
  const lost = new Set(unreachable(level).map(key));
  const spots = spotsOf(level.rows, GROUND).filter((spot) => !lost.has(key(spot)));
  const movesFrom = movesIn(level);
  const paths: Paths = new Map(
    spots.map((spot) => [
      key(spot),
      [...new Set(movesFrom(spot).map(key))].filter((next) => next !== key(spot)),
    ]),
  );
  prune(paths, level.length + level.goal);
  return paths.size ? spots.filter((spot) => !paths.has(key(spot))) : [];
}
