// Packets are fuzzed in test/link, and saves on a whole board in test/scenarios.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { configFor } from "../../../bin/support/starter";
import { formatBackup, parseBackup } from "../../../firmware/formats/backup";
import { parseConfig } from "../../../firmware/formats/config";
import { crc32 } from "../../../firmware/formats/crc";
import { UserError } from "../../../firmware/formats/errors";
import { formatLevel, isPuzzle } from "../../../firmware/formats/level/format";
import { packLevels } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { playableRows } from "../../../firmware/formats/level/reach";
import { solve } from "../../../firmware/formats/level/solve";
import { unpackLevel } from "../../../firmware/formats/level/unpack";
import { parseReplay } from "../../../firmware/formats/replay/format";
import { replayFromSaves } from "../../../firmware/formats/replay/record";
import { runReplay } from "../../../firmware/formats/replay/run";
import { fromFragment, toFragment } from "../../../firmware/formats/share";
import { contentsOf, upToDate } from "../../../firmware/formats/saves";
import { BOOK_NAMES } from "../../../firmware/formats/storage";
import { describeSave } from "../../../firmware/formats/summary";
import { begin, playOn } from "../../support/bots";
import { builtFiles } from "../../support/built";
import { mangled } from "../../support/mangle";
import { goodSave, releasedFiles } from "../../support/saves";
import { DIYS } from "../../support/wirings";

const fixture = (name) => readFileSync(`test/fixtures/${name}`);
const rerun = (bytes) => runReplay(parseReplay(bytes));

function playLevel(bytes) {
  const level = parseLevel(bytes);
  expect(parseLevel(formatLevel(level))).toEqual(level);
  begin("maze", {}, packLevels([level]));
  playOn(30);
}

function solvePuzzle(bytes) {
  const level = parseLevel(bytes);
  const text = formatLevel(level);
  expect(parseLevel(text)).toEqual(level);
  if (!isPuzzle(level)) return;
  const { rows } = unpackLevel(packLevels([level]), 1);
  expect(rows).toEqual(playableRows(level));
  solve(level, { positions: 200, seconds: 20 });
}

const PLAYER = releasedFiles("second-release/player");
const [[SAVE_NAME, SAVE]] = Object.entries(upToDate(PLAYER));

/** With a checksum that is right again, as a faulty writer would leave it. */
function readSealed(bytes) {
  const save = Buffer.concat([Buffer.alloc(4), bytes]);
  save.writeUInt32LE(crc32(save.subarray(4)));
  const files = { ...builtFiles("banglejs2"), [SAVE_NAME]: save };
  describeSave(upToDate(files));
  runReplay(replayFromSaves("banglejs2", files));
}

test.each([
  ["puzzle", readFileSync("src/levels/puzzle/57-cairn.txt"), solvePuzzle],
  ["replay of a puzzle", fixture("replays/puzzle.json"), rerun],
  ["config of a colour screen", configFor("st7789", "esp32"), parseConfig],
  ["config with a joystick", JSON.stringify({ diy: DIYS.colour }), parseConfig],
  ["backup of today", formatBackup(PLAYER), parseBackup],
  ["save, sealed again,", SAVE.subarray(4), readSealed],
  ["level", fixture("level-v1.txt"), playLevel],
  ["replay", fixture("replays/duel.json"), rerun],
  ["replay with levels", fixture("replays/maze.json"), rerun],
  ["config", readFileSync("flash.config.json"), parseConfig],
  ["backup", fixture("saves-v1.json"), parseBackup],
  [
    "link",
    toFragment({ kind: "level", text: ">....." }),
    (bytes) => fromFragment(bytes.toString()),
  ],
])("a mangled %s gives a value or a clear error", (_name, good, read) => {
  const outcomes = mangled(good, 1500).map((bytes) => {
    try {
      read(bytes);
      return "value";
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return "error";
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(["value", "error"]));
});

test.each([
  [1, goodSave()],
  [2, SAVE],
])("a mangled save of version %i is never trusted", (_version, good) => {
  for (const bytes of mangled(good, 1500))
    expect(!!contentsOf({ "adder.save0": Uint8Array.from(bytes) })).toBe(bytes.equals(good));
});

test("a mangled book is never trusted", () => {
  const name = BOOK_NAMES.find((each) => PLAYER[each]);
  for (const bytes of mangled(PLAYER[name], 1500))
    expect(!!contentsOf({ [name]: Uint8Array.from(bytes) })).toBe(bytes.equals(PLAYER[name]));
});
