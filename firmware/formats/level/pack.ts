// Writes what src/engine/packed-levels.ts reads.
import anyAscii from "any-ascii";
import { Level as Field, LevelFile, MAX_WALL_RUN } from "../../../src/engine/packed-levels";
import { poseOf } from "../../../src/engine/way";
import { fromBinary, toBinary, wordBytes } from "../bytes";
import { PORTALS, spotsOf, STARTS, type Level } from "./format";
import { playableRows } from "./reach";

export const PACKED_VERSION = 1;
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
  for (const run of cells.matchAll(new RegExp(`#{1,${MAX_WALL_RUN}}|[${PORTALS}]`, "g"))) {
    for (; run.index - done > MAX_SKIP; done += MAX_SKIP) runs.push(MAX_SKIP << 4);
    const kind = run[0][0] === "#" ? run[0].length : MAX_WALL_RUN + +run[0];
    runs.push(((run.index - done) << 4) | kind);
    done = run.index + run[0].length;
  }
  return runs;
}

function packLevel(level: Level): number[] {
  const rows = playableRows(level);
  const width = rows[0].length;
  const starts = spotsOf(rows, STARTS).map(({ x, y }) =>
    poseOf((y + 1) * (width + 1) + x, STARTS.indexOf(rows[y][x])),
  );
  const name = fromBinary(deviceName(level.name));
  const record = [
    ...[width, rows.length, +level.wrap, level.goal, level.length],
    ...wordBytes(starts[0]),
    ...wordBytes(starts[1] ?? 0),
    name.length,
    ...name,
    ...runsOf(rows),
  ];
  return [...wordBytes(record.length + 2), ...record];
}

export function packLevels(campaign: Level[], own: Level[] = []): Uint8Array {
  const levels = [...campaign, ...own];
  const bytes = [PACKED_VERSION, campaign.length, levels.length, ...levels.flatMap(packLevel)];
  // A file that ends as erased flash does is taken to be half written.
  return Uint8Array.from(bytes.at(-1) === 255 ? [...bytes, 0] : bytes);
}

/** The player's own levels in a packed file, as far as it is whole. Equal levels have equal records. */
export function ownLevelsIn(file: Uint8Array): { name: string; record: string }[] {
  const levels = [];
  for (let at: number = LevelFile.Records; levels.length < file[LevelFile.Count];) {
    const size = file[at] + 256 * file[at + 1];
    if (!(size > Field.Name && at + size <= file.length)) break;
    const record = toBinary(file.subarray(at, (at += size)));
    levels.push({ name: record.substr(Field.Name, record.charCodeAt(Field.NameLength)), record });
  }
  return levels.slice(file[LevelFile.CampaignCount]);
}
