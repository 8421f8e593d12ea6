// A level while it is being drawn, which need not be a valid one yet.
import {
  DEFAULTS,
  PORTALS,
  spotsOf,
  STARTS,
  type Level,
  type Spot,
} from "../../../firmware/formats/level/format";

const MAX_UNDO = 200;

export function blankLevel(): Level {
  const empty = {
    ...DEFAULTS,
    name: "My level",
    goal: 5,
    rows: new Array<string>(14).fill(".".repeat(20)),
  };
  return drawn(empty, { x: 2, y: 2 }, ">");
}

/** The level with one cell changed. A third start, or a portal's third end, moves the last of the two. */
export function drawn(level: Level, spot: Spot, letter: string): Level {
  const grid = level.rows.map((row) => [...row]);
  if (grid[spot.y]?.[spot.x] === undefined) return level;
  const kin = STARTS.includes(letter) ? STARTS : PORTALS.includes(letter) ? letter : "";
  const others = spotsOf(level.rows, kin).filter(({ x, y }) => x !== spot.x || y !== spot.y);
  for (const { x, y } of others.slice(1)) grid[y][x] = ".";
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

export function resized(level: Level, columns: number, rows: number): Level {
  return {
    ...level,
    rows: Array.from({ length: rows }, (_, y) =>
      (level.rows[y] ?? "").padEnd(columns, ".").slice(0, columns),
    ),
  };
}

export class Draft {
  private past: Level[] = [];
  private future: Level[] = [];

  constructor(public level: Level) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Returns whether anything changed. With `joined`, one undo takes back this and the last change. */
  change(level: Level, joined = false): boolean {
    if (JSON.stringify(level) === JSON.stringify(this.level)) return false;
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

  private travel(from: Level[], to: Level[]): void {
    if (!from.length) return;
    to.push(this.level);
    this.level = from.pop()!;
  }
}
