import { BARRIERS, PORTALS, spotsOf, STARTS, type Level, type Spot } from "./format";

const STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** Where a step from `from` lands, through edges and portals, unless that is a wall. */
function landing(level: Level, portals: Spot[], from: Spot, step: Spot): Spot | undefined {
  const width = level.rows[0].length;
  const height = level.rows.length;
  let { x, y } = from;
  for (;;) {
    x += step.x;
    y += step.y;
    if (level.wrap) [x, y] = [(x + width) % width, (y + height) % height];
    const cell = level.rows[y]?.[x];
    if (!cell || BARRIERS.includes(cell)) return undefined;
    if (!PORTALS.includes(cell)) return { x, y };
    ({ x, y } = portals.find(
      (twin) => level.rows[twin.y][twin.x] === cell && (twin.x !== x || twin.y !== y),
    )!);
  }
}

/** Gives the places that one move leads to. The level's portals must be paired. */
export function movesIn(level: Level): (from: Spot) => Spot[] {
  const portals = spotsOf(level.rows, PORTALS);
  return (from) => STEPS.flatMap((step) => landing(level, portals, from, step) ?? []);
}

export const isFacingWall = (level: Level, start: Spot): boolean =>
  !landing(
    level,
    spotsOf(level.rows, PORTALS),
    start,
    STEPS[STARTS.indexOf(level.rows[start.y][start.x])],
  );

/** The floor and the starts that the first snake cannot get to. */
export function unreachable(level: Level): Spot[] {
  const movesFrom = movesIn(level);
  const queue = spotsOf(level.rows, STARTS).slice(0, 1);
  const key = (spot: Spot) => `${spot.x},${spot.y}`;
  const seen = new Set(queue.map(key));
  for (const from of queue) {
    for (const spot of movesFrom(from)) {
      if (!seen.has(key(spot))) {
        seen.add(key(spot));
        queue.push(spot);
      }
    }
  }
  return spotsOf(level.rows, "." + STARTS).filter((spot) => !seen.has(key(spot)));
}

/**
 * The rows as the device plays them. Floor that cannot be reached becomes wall, so that no food
 * lands there, and an unbroken ring of wall becomes the arena's own border.
 */
export function playableRows(level: Level): string[] {
  const grid = level.rows.map((row) => [...row]);
  for (const { x, y } of unreachable(level)) grid[y][x] = "#";
  let rows = grid.map((row) => row.join(""));
  while (isRinged(rows) && !level.wrap) rows = rows.slice(1, -1).map((row) => row.slice(1, -1));
  return rows;
}

function isRinged(rows: string[]): boolean {
  return /^#+$/.test(
    rows[0] + rows[rows.length - 1] + rows.map((row) => row[0] + row.at(-1)).join(""),
  );
}
