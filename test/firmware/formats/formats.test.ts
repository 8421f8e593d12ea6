import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CONFIG_SCHEMA, parseConfig } from "../../../firmware/formats/config";
import { parseReplay } from "../../../firmware/formats/replay/format";
import { runReplay } from "../../../firmware/formats/replay/run";
import { fromFragment, toFragment } from "../../../firmware/formats/share";
import { botGame } from "../../support/bots";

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
  ['/*"*/' + "[".repeat(60_000), "nested too deeply"],
  ['{"a":'.repeat(10_000), "nested too deeply"],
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
  [{ version: 4 }, "from a newer Adder"],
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

test("a replay with large cells plays in its own arena", () => {
  const [small, large] = [false, true].map((big) =>
    botGame("pixljs", "classic", 60, { big }, true),
  );
  expect([small.version, small.arena.big]).toEqual([3, undefined]);
  expect([large.version, large.arena.big]).toEqual([3, { columns: 25, rows: 11 }]);
  expect(runReplay(parseReplay(JSON.stringify(large)))).toEqual({
    ticks: large.ticks,
    ...large.result,
  });
  expect(() => runReplay({ ...large, arena: small.arena })).toThrow("the replay says");
});

test("a link carries its text whole, within its limit", () => {
  const shared = { kind: "level", text: "name: 蛇 ???>>>\n\n>." };
  expect(fromFragment(toFragment(shared))).toEqual(shared);
  expect(() => toFragment({ kind: "replay", text: "x".repeat(30_000) })).toThrow("at most 32768");
  expect(() => fromFragment("#level=" + "A".repeat(40_000))).toThrow("at most 32768");
  expect(() => fromFragment("#level=%")).toThrow("damaged");
  const link = toFragment(shared);
  for (let end = "#replay=2.".length; end < link.length; end++)
    expect(() => fromFragment(link.slice(0, end)), link.slice(0, end)).toThrow("damaged");
  for (const after of [")", ".", ").", ",", "!", "%29", "%22", "…"])
    expect(fromFragment(link + after), after).toEqual(shared);
  expect(() => fromFragment("#level=3.0.A")).toThrow("newer Adder");
  expect(fromFragment("#level=Pi4uLg")).toEqual({ kind: "level", text: ">..." });
});
