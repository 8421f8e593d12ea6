// The reverse of pack.ts, by the engine's own reader. It takes the place of the engine's game.
import { arena, cellAt } from "../../../src/engine/arena";
import { game } from "../../../src/engine/game";
import { fitsTwo, Level as Field, levelAt, levelCount } from "../../../src/engine/packed-levels";
import { levelName, openLevel } from "../../../src/engine/packed-levels";
import { isSnakeTile } from "../../../src/engine/tile";
import { burrow } from "../../../src/engine/tiles/burrow";
import { wayIn } from "../../../src/engine/way";
import { kindOfTile } from "../tiles";
import { DEFAULTS, STARTS, type Level } from "./format";

const letterOf = (tile: number) =>
  isSnakeTile(tile) ? STARTS[wayIn(tile)] : (kindOfTile(tile)?.letter ?? ".");

/** Without `bothStarts`, it leaves a second start out. */
export function unpackLevel(file: Uint8Array, number: number, bothStarts = true): Level {
  const open = (both: boolean) => {
    Object.assign(game, { levels: file, stage: number, snakes: [] });
    openLevel(both);
  };
  open(false);
  const isPuzzle = arena.cells.includes(burrow.tile);
  if (bothStarts && !isPuzzle && fitsTwo(file, number)) open(true);
  const record = levelAt(file, number);
  const goal = record[Field.Goal];
  return {
    name: levelName(record),
    ...(isPuzzle ? { goal: DEFAULTS.goal, ...(goal && { par: goal }) } : { goal }),
    length: record[Field.Length],
    wrap: arena.wraps,
    rows: Array.from({ length: arena.height }, (_, y) =>
      Array.from(arena.cells.subarray(cellAt(0, y), cellAt(arena.width, y)), letterOf).join(""),
    ),
  };
}

/** From the number `first` to `last`. */
export const unpackLevels = (file: Uint8Array, first: number, last = levelCount(file)): Level[] =>
  Array.from({ length: last - first + 1 }, (_, nth) => unpackLevel(file, first + nth));
