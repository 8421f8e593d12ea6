// A level while it is being drawn, which need not be a valid one yet.
import {
  DEFAULTS,
  formatLevel,
  PORTALS,
  spotsOf,
  STARTS,
  type Level,
  type Spot,
} from "../../../firmware/formats/level/format";
import { burrow } from "../../../src/engine/tiles/burrow";

const MAX_UNDO = 200;

/** `whole` is the map as it was before its size last changed. */
export type Sketch = Level & { whole?: string[] };

export function blankLevel(): Level {
  const empty = {
    ...DEFAULTS,
    name: "My level",
    goal: 5,
    rows: new Array<string>(14).fill(".".repeat(20)),
  };
  return drawn(empty, { x: 2, y: 2 }, ">");
}

export const blankPuzzle = (): Level => ({
  ...DEFAULTS,
  name: "My puzzle",
  rows: ["......", ".>..F.", "......", "....H."],
});

/** The letters of which a map holds only so many, if a letter is one. */
const kinOf = (letter: string) =>
  STARTS.includes(letter) ? STARTS : (PORTALS + burrow.letter).includes(letter) ? letter : "";
const mostOf = (kin: string) => (kin === burrow.letter ? 1 : 2);

/** The level with one cell changed. A third start, or a portal's third end, moves the last of the two. A second burrow moves the first. */
export function drawn(level: Sketch, spot: Spot, letter: string): Sketch {
  const grid = level.rows.map((row) => [...row]);
  if (grid[spot.y]?.[spot.x] === undefined) return level;
  const kin = kinOf(letter);
  const others = spotsOf(level.rows, kin).filter(({ x, y }) => x !== spot.x || y !== spot.y);
  for (const { x, y } of others.slice(mostOf(kin) - 1)) grid[y][x] = ".";
  grid[spot.y][spot.x] = letter;
  return { ...level, rows: grid.map((row) => row.join("")) };
}

/** The cells on a straight stroke, since a quick pointer skips some. */
export function cellsBetween(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (a: number, b: number, step: number) => Math.round(a + ((b - a) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** What a smaller size cuts off is kept, and comes back with a larger one. */
export function resized(level: Sketch, columns: number, rows: number): Sketch {
  const whole = Array.from(
    { length: Math.max(level.rows.length, level.whole?.length ?? 0) },
    (_, y) => {
      const shown = level.rows[y] ?? "";
      return shown + (level.whole?.[y] ?? "").slice(shown.length);
    },
  );
  // A start, a portal's end or a burrow comes back only if it has not been drawn again meanwhile.
  const counts = new Map<string, number>();
  const count = (kin: string) => counts.get(kin) ?? spotsOf(level.rows, kin).length;
  function uncovered(letter: string): string {
    const kin = kinOf(letter);
    if (kin && count(kin) >= mostOf(kin)) return ".";
    counts.set(kin, count(kin) + 1);
    return letter;
  }
  const shown = Array.from({ length: rows }, (_, y) => {
    const row = (whole[y] ?? "").padEnd(columns, ".").slice(0, columns);
    const seen = level.rows[y]?.length ?? 0;
    return row.slice(0, seen) + row.slice(seen).replace(/./g, uncovered);
  });
  return { ...level, rows: shown, whole };
}

export class Draft {
  private past: Sketch[] = [];
  private future: Sketch[] = [];

  constructor(public level: Sketch) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Returns whether anything changed. With `joined`, one undo takes back this and the last change. */
  change(level: Sketch, joined = false): boolean {
    if (formatLevel(level) === formatLevel(this.level)) return false;
    if (!joined) this.past = [...this.past.slice(1 - MAX_UNDO), this.level];
    this.future = [];
    this.level = level;
    return true;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Sketch[], to: Sketch[]): void {
    if (!from.length) return;
    to.push(this.level);
    this.level = from.pop()!;
  }
}
