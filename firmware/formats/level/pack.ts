// Writes what src/engine/packed-levels.ts reads.
import anyAscii from "any-ascii";
import {
  HINTED_MOVES,
  Level as Field,
  LevelFile,
  LevelFlag,
  levelName,
  MAX_WALL_RUN,
  SHORT_CAMPAIGN,
  STRIDE,
} from "../../../src/engine/packed-levels";
import { poseOf, WAYS } from "../../../src/engine/way";
import { fromBinary, toBinary, wordBytes } from "../bytes";
import { kindOfLetter } from "../tiles";
import { blindSpots } from "./blind";
import { isPuzzle, LIMITS, MOVES, PORTALS, spotsOf, STARTS, type Level } from "./format";
import { playableRows } from "./reach";

/** Version 2 adds the blind cells, and version 3 further tiles. A level that has neither has the same record in all. */
export const PACKED_VERSION = 3;
/** As many letters as fit a panel. */
const NAME_LENGTH = 15;
const MAX_SKIP = 15;

/** The name in the characters that the device's font has. */
export function deviceName(name: string): string {
  const plain = anyAscii(name)
    .replace(/[^a-z0-9 !'()+,\-./:?&]/gi, "")
    .replace(/ +/g, " ");
  return plain.trim().slice(0, NAME_LENGTH).trim() || "Level";
}

function runsOf(rows: string[]): number[] {
  // Cells are numbered as in the arena, with its row of rim above and its column of rim at the right.
  const cells = [".".repeat(rows[0].length), ...rows].join(".");
  const runs: number[] = [];
  let done = 0;
  for (const run of cells.matchAll(new RegExp(`#{1,${MAX_WALL_RUN}}|[^.v<>^]`, "g"))) {
    for (; run.index - done > MAX_SKIP; done += MAX_SKIP) runs.push(MAX_SKIP << 4);
    const [skip, [letter]] = [(run.index - done) << 4, run[0]];
    if (letter === "#") runs.push(skip | run[0].length);
    else if (PORTALS.includes(letter)) runs.push(skip | (MAX_WALL_RUN + +letter));
    else runs.push(...(skip ? [skip] : []), 0, kindOfLetter(letter)!.tile);
    done = run.index + run[0].length;
  }
  return runs;
}

const blindBytes = (width: number, height: number) => Math.ceil(((width + 1) * (height + 2)) / 8);

/** A bit for each cell of the arena, or nothing if no cell is blind. */
function blindMapOf(level: Level): number[] {
  const width = level.rows[0].length;
  const cells = blindSpots(level).map(({ x, y }) => (y + 1) * (width + 1) + x);
  const map = new Array<number>(cells.length && blindBytes(width, level.rows.length)).fill(0);
  for (const cell of cells) map[cell >> 3] |= 1 << (cell & 7);
  return map;
}

function packLevel(level: Level, foodAnywhere: boolean): number[] {
  const rows = playableRows(level);
  const blind = foodAnywhere ? [] : blindMapOf({ ...level, rows });
  const flags = (level.wrap ? LevelFlag.Wraps : 0) | (blind.length ? LevelFlag.HasBlind : 0);
  const width = rows[0].length;
  const starts = spotsOf(rows, STARTS).map(({ x, y }) =>
    poseOf((y + 1) * (width + 1) + x, STARTS.indexOf(rows[y][x])),
  );
  const name = fromBinary(deviceName(level.name));
  const { solution = "" } = level;
  const opening = [...solution.slice(0, HINTED_MOVES)].reduceRight(
    (bits, move) => bits * WAYS + MOVES.indexOf(move),
    0,
  );
  const par = Math.min(solution.length || (level.par ?? 0), LIMITS.solution);
  const record = [
    ...[width, rows.length, flags, isPuzzle(level) ? par : level.goal, level.length],
    ...wordBytes(starts[0]),
    ...wordBytes(starts[1] ?? opening),
    name.length,
    ...name,
    ...runsOf(rows),
    ...blind,
  ];
  return [...wordBytes(record.length + 2), ...record];
}

/** What follows the records: see SHORT_CAMPAIGN. */
export function indexAfter(campaign: ArrayLike<number>[]): number[] {
  let at: number = LevelFile.Records;
  const offsets = campaign.map(({ length }) => (at += length) - length);
  const marked = offsets.filter((_, nth) => nth && nth % STRIDE === 0);
  return campaign.length > SHORT_CAMPAIGN ? marked.reverse().flatMap(wordBytes) : [];
}

function fileOf(campaign: number[][], own: number[][]): Uint8Array {
  const records = [...campaign, ...own];
  const head = [PACKED_VERSION, campaign.length, records.length];
  const bytes = [...head, ...records.flat(), ...indexAfter(campaign)];
  // A file that ends as erased flash does is taken to be half written.
  return Uint8Array.from(bytes.at(-1) === 255 ? [...bytes, 0] : bytes);
}

export function packLevels(campaign: Level[], own: Level[] = [], foodAnywhere = false): Uint8Array {
  const pack = (level: Level) => packLevel(level, foodAnywhere);
  return fileOf(campaign.map(pack), own.map(pack));
}

/** The campaign of a packed file, with these in place of any levels of the player's own. */
export function withOwnLevels(file: Uint8Array, own: Level[]): Uint8Array {
  const campaign = recordsIn(file).slice(0, file[LevelFile.CampaignCount]);
  return fileOf(
    campaign.map((record) => [...record]),
    own.map((level) => packLevel(level, false)),
  );
}

/** What its author wrote of a level, which is the same in every version. */
function essenceOf(record: Uint8Array): string {
  const hasBlind = record[Field.Flags] & LevelFlag.HasBlind;
  const end = record.length - (hasBlind && blindBytes(record[Field.Width], record[Field.Height]));
  const plain = Uint8Array.from(record.subarray(0, end));
  plain[Field.Flags] &= LevelFlag.Wraps;
  return toBinary(plain.subarray(Field.Width));
}

/** The records of a packed file, as far as it is whole. */
export function recordsIn(file: Uint8Array): Uint8Array[] {
  const records = [];
  for (let at: number = LevelFile.Records; records.length < file[LevelFile.Count];) {
    const size = file[at] + 256 * file[at + 1];
    if (!(size > Field.Name && at + size <= file.length)) break;
    records.push(file.subarray(at, (at += size)));
  }
  return records;
}

/** The player's own levels in a packed file. Equal levels have equal records. */
export function ownLevelsIn(file: Uint8Array): { name: string; record: string }[] {
  const own = recordsIn(file).slice(file[LevelFile.CampaignCount]);
  return own.map((bytes) => ({ name: levelName(bytes), record: essenceOf(bytes) }));
}

/** Whether a file is whole, and has the campaign of `built` and then some of the player's own levels. */
export function extendsFile(file: Uint8Array, built: Uint8Array): boolean {
  const [records, campaign] = [recordsIn(file), built[LevelFile.CampaignCount]];
  const start = (bytes: Uint8Array) =>
    String([bytes[0], bytes[1], recordsIn(bytes).slice(0, campaign)]);
  return (
    records.length === file[LevelFile.Count] &&
    records.length > campaign &&
    start(file) === start(built)
  );
}
