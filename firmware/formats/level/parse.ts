import { SHORTEST } from "../../../src/engine/puzzle/moves";
import { burrow } from "../../../src/engine/tiles/burrow";
import { quote, suggest, UserError } from "../errors";
import { textOf } from "../text";
import {
  DEFAULTS,
  LEVEL_VERSION,
  LIMITS,
  isPuzzle,
  MOVES,
  PORTALS,
  PUZZLE_LETTERS,
  spotsOf,
  STARTS,
  TILE_LETTERS,
  type Level,
  type Spot,
} from "./format";
import { playableRows, unreachable } from "./reach";

export class LevelError extends UserError {
  constructor(
    readonly reason: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(`line ${line}, column ${column}: ${reason}`);
  }
}

const KEYS = ["version", "name", "goal", "par", "solution", "length", "wrap"];

export function parseLevel(file: Uint8Array | string): Level {
  if (file.length > LIMITS.bytes)
    throw new UserError(`a level may be at most ${LIMITS.bytes / 1024} kB`);
  const text = textOf(file);
  // Word processors and web pages swap spaces for no-break ones.
  const lines = text.replaceAll("\u00a0", " ").split("\n");
  const first = lines.findIndex((line) => line.trim() && !line.includes(":"));
  const header = parseHeader(first < 0 ? lines : lines.slice(0, first));
  if (first < 0) throw new LevelError("there is no map", lines.length, 1);
  const last = lines.findLastIndex((line) => line.trim());
  const { rows, indent } = parseMap(lines.slice(first, last + 1), first + 1);
  const level = { ...header, rows };
  checkMap(
    level,
    (reason, spot) => new LevelError(reason, first + 1 + spot.y, indent + spot.x + 1),
  );
  return level;
}

function parseHeader(lines: string[]): Omit<Level, "rows"> {
  const header: Omit<Level, "rows"> = { ...DEFAULTS };
  const seen = new Set<string>();
  lines.forEach((line, index) => {
    if (!line.trim()) return;
    const colon = line.indexOf(":");
    const key = line.slice(0, colon).trim().toLowerCase();
    const value = line.slice(colon + 1).trim();
    const refuse = (reason: string, column = line.indexOf(value, colon + 1) + 1) =>
      new LevelError(reason, index + 1, column);
    const count = (most: number) => {
      if (/^\d+$/.test(value) && +value >= 1 && +value <= most) return +value;
      throw refuse(`${key} must be a whole number from 1 to ${most}, not ${quote(value)}`);
    };
    if (!KEYS.includes(key)) throw refuse(`unknown key ${quote(key)}. ${suggest(key, KEYS)}`, 1);
    if (seen.has(key)) throw refuse(`${key} is given twice`, 1);
    seen.add(key);
    if (key === "goal" || key === "par" || key === "length") header[key] = count(LIMITS[key]);
    else if (key === "wrap") {
      if (!/^(yes|no|true|false|on|off|1|0)$/i.test(value))
        throw refuse(`wrap must be yes or no, not ${quote(value)}`);
      header.wrap = /^(yes|true|on|1)$/i.test(value);
    } else if (key === "solution") {
      header.solution = value.replace(/\s/g, "").toUpperCase();
      if (!new RegExp(`^[${MOVES}]{1,${LIMITS.solution}}$`).test(header.solution))
        throw refuse(`a solution is up to ${LIMITS.solution} of the letters U, R, D and L`);
    } else if (key === "name") {
      header.name = value.normalize("NFC").replace(/\s+/g, " ") || DEFAULTS.name;
      if (/\p{Cc}/u.test(header.name)) throw refuse("the name holds a control character");
      if ([...header.name].length > LIMITS.name)
        throw refuse(`a name may be at most ${LIMITS.name} characters`);
    } else if (!/^[1-9]$/.test(value) || +value > LEVEL_VERSION)
      throw refuse(`this Adder reads level versions up to ${LEVEL_VERSION}, not ${quote(value)}`);
  });
  return header;
}

/** Spaces are floor, so those at the ends of a row count only as far as other rows show the map to reach. */
function parseMap(lines: string[], firstLine: number): { rows: string[]; indent: number } {
  if (lines.length > LIMITS.rows)
    throw new LevelError(`a map may have at most ${LIMITS.rows} rows`, firstLine + LIMITS.rows, 1);
  lines.forEach((line, y) => {
    const characters = [...line.trimEnd()];
    const at = characters.findIndex((each) => !`. ${STARTS}${TILE_LETTERS}`.includes(each));
    if (at >= 0)
      throw new LevelError(
        `stray character ${quote(characters[at])}. A map holds . space ^ > v < and the tiles ${[...TILE_LETTERS].join(" ")}`,
        firstLine + y,
        at + 1,
      );
  });
  const ends = lines.map((line) => line.trimEnd().length);
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const end = Math.max(...ends);
  if (lines.some((line) => line.length < end)) {
    const votes = (length: number) => ends.filter((other) => other === length).length;
    const usual = ends.reduce((best, length) => (votes(length) > votes(best) ? length : best));
    const y = lines.findIndex((line, row) => ends[row] > usual || line.length < usual);
    throw new LevelError(
      `ragged map: this row is ${Math.max(ends[y] - indent, 0)} cells wide and others are ${usual - indent}`,
      firstLine + y,
      Math.min(ends[y], usual) + 1,
    );
  }
  if (end - indent > LIMITS.columns)
    throw new LevelError(
      `a map may have at most ${LIMITS.columns} columns`,
      firstLine,
      indent + LIMITS.columns + 1,
    );
  return { rows: lines.map((line) => line.slice(indent, end).replace(/\s/g, ".")), indent };
}

function checkMap(level: Level, refuse: (reason: string, spot: Spot) => LevelError): void {
  const starts = spotsOf(level.rows, STARTS);
  if (!starts.length)
    throw refuse("the map has no start. Mark one with > < ^ or v", { x: 0, y: 0 });
  if (starts.length > 2) throw refuse("a third start: a map has one, or two for duels", starts[2]);
  for (const portal of PORTALS) {
    const ends = spotsOf(level.rows, portal);
    if (ends.length === 1) throw refuse(`portal ${portal} has no other end`, ends[0]);
    if (ends.length > 2) throw refuse(`portal ${portal} has more than two ends`, ends[2]);
  }
  if (isPuzzle(level)) return checkPuzzle(level, refuse);
  const [piece] = spotsOf(level.rows, PUZZLE_LETTERS);
  if (piece)
    throw refuse(
      `${quote(level.rows[piece.y][piece.x])} is for puzzles, and a puzzle needs a burrow, ${burrow.letter}`,
      piece,
    );
  const lost = unreachable(level);
  const cutOff = lost.find(({ x, y }) => level.rows[y][x] !== ".");
  if (cutOff) throw refuse("the second start cannot be reached from the first", cutOff);
  if (spotsOf(level.rows, ".").length === lost.length)
    throw refuse("the snake can reach no floor, so there is no place for food", starts[0]);
}

function checkPuzzle(level: Level, refuse: (reason: string, spot: Spot) => LevelError): void {
  const [starts, burrows] = [STARTS, burrow.letter].map((letters) => spotsOf(level.rows, letters));
  if (starts[1]) throw refuse("a second start: a puzzle has one", starts[1]);
  if (burrows[1]) throw refuse("a second burrow: a puzzle has one", burrows[1]);
  if (level.length < SHORTEST)
    throw refuse(`a puzzle's snake needs a length of at least ${SHORTEST}`, starts[0]);
  const rows = playableRows(level);
  const { puzzleColumns, puzzleRows } = LIMITS;
  if (rows[0].length > puzzleColumns || rows.length > puzzleRows)
    throw refuse(
      `a puzzle may be at most ${puzzleColumns} x ${puzzleRows}, and this is ${rows[0].length} x ${rows.length}`,
      burrows[0],
    );
}
