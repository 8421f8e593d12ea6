// What a bot with a human's reaction scores in each kind of daily game. docs/progress.md has the method.
import { seededRandom } from "../../sim/board/random";
import { DAILY_COLUMNS, DAILY_ROWS, dailyOf, kindOf } from "../../src/app/features/daily/calendar";
import type { Daily } from "../../src/app/features/daily/calendar";
import { ahead, arena, columnOf, rowOf } from "../../src/engine/arena";
import { game } from "../../src/engine/game";
import type { Snake } from "../../src/engine/snake";
import { Tile } from "../../src/engine/tile";
import { cellIn, opposite, wayIn } from "../../src/engine/way";
import { begin, playOn } from "../support/bots";
import { human } from "../support/human";

const GAMES = 15;
/** A daily game is a short one, so the bot stops after this long. */
const LONGEST_MS = 180_000;
/** Every kind has come up by then. */
const DAYS = 2000;

export const KINDS = new Map(
  Array.from({ length: DAYS }, (_, day) => [kindOf(dailyOf(day)), dailyOf(day)] as const).sort(
    ([one], [other]) => one - other,
  ),
);

/** It goes to meet an enemy that is coming its way, keeps clear of one that is near, and otherwise closes in. */
function hunter(seed: number): (snake: Snake) => number {
  const random = seededRandom(seed);
  const distance = (one: number, other: number) =>
    Math.abs(columnOf(one) - columnOf(other)) + Math.abs(rowOf(one) - rowOf(other));
  return ({ head, heading }) => {
    function cost(way: number): number {
      const cell = ahead(head, way);
      if (arena.cells[cell] >= Tile.Wall || way === opposite(heading)) return Infinity;
      const costs = game.mode.enemies!().map((pose) => {
        const apart = distance(cell, cellIn(pose));
        const isAhead = cellIn(pose) === cell + apart * arena.steps[way];
        return isAhead && wayIn(pose) === opposite(way) ? apart - 100 : Math.abs(apart - 6);
      });
      return Math.min(...costs) + random();
    }
    const costs = [0, 1, 2, 3].map(cost);
    return costs.indexOf(Math.min(...costs));
  };
}

/** Its median score, and what one food pays. */
export function scoreIn({ mode, speed, level, big }: Daily): [number, number] {
  const cells = big ? { bigColumns: DAILY_COLUMNS, bigRows: DAILY_ROWS } : {};
  const scores = Array.from({ length: GAMES }, (_, seed) => {
    begin(mode, { seed, speed, level, ...cells });
    const choose = human(seed + 1, mode === "hunt" ? hunter(seed + 1) : undefined);
    for (let elapsed = 0; !game.over && elapsed < LONGEST_MS; elapsed += game.period)
      playOn(game.tick + 1, choose);
    return game.score;
  });
  const step = mode === "hunt" ? 10 : (game.mode.points?.() ?? 1);
  return [scores.sort((one, other) => one - other)[GAMES >> 1], step];
}
