import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CONFIG_SCHEMA, parseConfig } from "../../firmware/tools/config";
import { crc32 } from "../../firmware/tools/crc";
import { parseBackup } from "../../firmware/tools/device/backup";
import { parsePortList } from "../../firmware/tools/device/espruino-cli";
import { UserError } from "../../firmware/tools/errors";
import { formatLevel } from "../../firmware/tools/level/level";
import { packLevels } from "../../firmware/tools/level/pack";
import { parseLevel } from "../../firmware/tools/level/parse";
import { parseReplay } from "../../firmware/tools/replay/format";
import { runReplay } from "../../firmware/tools/replay/run";
import { bestSave } from "../../src/app/save-format";
import { fromFragment, toFragment } from "../../sim/links";
import { begin, playOn } from "../support/bots";

const fixture = (name) => readFileSync(`test/fixtures/${name}`);
const maze = JSON.parse(fixture("replays/maze.json"));

test("a config may have a byte-order mark, comments and trailing commas", () => {
  const text =
    '\ufeff// mine\r\n{ "board": "pixljs", /* here */ "levels": ["C:\\\\my levels\\\\a.txt",], }';
  expect(parseConfig(Buffer.from(text, "utf16le"))).toEqual({
    board: "pixljs",
    levels: ["C:\\my levels\\a.txt"],
  });
  expect(parseConfig("")).toEqual({});
});

test.each([
  ['{ "bord": "x" }', 'unknown key "bord". Did you mean "board"?'],
  ['{ "port": 3 }', "port: "],
  ['{ "port": "a", "port": "b" }', 'line 1, column 16: "port" is given twice'],
  ['{\n "port" "a" }', "line 2, column 9: colon expected"],
  ['{ "levels": ["C:\\levels"] }', "Windows path"],
  ['{ "levels": ["my\\new.txt"] }', "Windows path"],
  ['{ "version": 2 }', "reads version 1"],
  ['{ "baudRate": NaN }', 'line 1, column 15: invalid symbol "NaN"'],
  ["null", "expected object"],
  ["[".repeat(50_000), "nested too deeply"],
])("a bad config is refused: %#", (text, message) => {
  expect(() => parseConfig(text)).toThrow(message);
});

test("the schema for editors is the one that the command checks", () => {
  expect(JSON.parse(readFileSync("flash.config.schema.json"))).toEqual(
    CONFIG_SCHEMA.toJSONSchema({ target: "draft-7" }),
  );
});

test.each([
  [{ format: "other" }, "not an Adder replay"],
  [{ version: 2 }, "from a newer Adder"],
  [{ ticks: 200_001 }, "ticks: "],
  [{ turns: "0r x" }, "turns: "],
  [{ turns: "" }, "no turn starts the round"],
  [{ turns: "0R" }, "no second snake"],
  [{ seed: 1 }, /the replay says|no turn starts/],
  [{ arena: { ...maze.arena, levels: ["x"] } }, "level 1 of the replay: line 1, column 1"],
  [{ board: "x".repeat(300_000) }, "at most 256 kB"],
])("a bad replay is refused: %#", (change, message) => {
  expect(() => runReplay(parseReplay(JSON.stringify({ ...maze, ...change })))).toThrow(message);
});

test("a link carries its text whole, within its limit", () => {
  const shared = { kind: "level", text: "name: 蛇 ???>>>\n\n>." };
  expect(fromFragment(toFragment(shared))).toEqual(shared);
  expect(() => toFragment({ kind: "replay", text: "x".repeat(30_000) })).toThrow("at most 32768");
  expect(() => fromFragment("#level=" + "A".repeat(40_000))).toThrow("at most 32768");
  expect(() => fromFragment("#level=%")).toThrow("damaged");
});

test("the CLI's list of ports is read", () => {
  expect(
    parsePortList(
      "Searching...\nPORTS:\n  /dev/ttyACM0  (undefined)\n  aa:bb:cc:dd:ee:ff  (Bangle.js (mine)) RSSI -60\n",
    ),
  ).toEqual([
    { port: "/dev/ttyACM0", description: "" },
    { port: "aa:bb:cc:dd:ee:ff", description: "Bangle.js (mine)" },
  ]);
});

/** A good file with a few bytes changed, added or cut out. */
const mutations = (good) =>
  fc
    .array(
      fc.tuple(
        fc.nat(good.length),
        fc.nat(3),
        fc.oneof(
          fc.uint8Array({ maxLength: 3 }),
          fc.constantFrom(...'0123#>v:"\n -,9'.split("").map((c) => Buffer.from(c))),
        ),
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, added]) =>
          Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
        Buffer.from(good),
      ),
    );

function playLevel(bytes) {
  const level = parseLevel(bytes);
  expect(parseLevel(formatLevel(level))).toEqual(level);
  begin("maze", {}, packLevels([level]));
  playOn(30);
}

test.each([
  ["level", fixture("level-v1.txt"), playLevel],
  ["replay", fixture("replays/duel.json"), (bytes) => runReplay(parseReplay(bytes))],
  ["config", readFileSync("flash.config.json"), parseConfig],
  ["backup", fixture("saves-v1.json"), parseBackup],
  [
    "link",
    toFragment({ kind: "level", text: ">....." }),
    (bytes) => fromFragment(bytes.toString()),
  ],
])("a mangled %s gives a value or a clear error", (_name, good, read) => {
  const outcomes = fc.sample(mutations(good), { seed: 1, numRuns: 1500 }).map((bytes) => {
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

test("a mangled save is never trusted", () => {
  const [good] = Object.values(parseBackup(fixture("saves-v1.json")));
  for (const bytes of fc.sample(mutations(good), { seed: 1, numRuns: 1500 }))
    expect(!!bestSave([Uint8Array.from(bytes)], crc32)).toBe(bytes.equals(good));
});
