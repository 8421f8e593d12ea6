// Packets are fuzzed in test/link, and saves on a whole board in test/scenarios.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseBackup } from "../../../firmware/formats/backup";
import { parseConfig } from "../../../firmware/formats/config";
import { UserError } from "../../../firmware/formats/errors";
import { formatLevel } from "../../../firmware/formats/level/format";
import { packLevels } from "../../../firmware/formats/level/pack";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { parseReplay } from "../../../firmware/formats/replay/format";
import { runReplay } from "../../../firmware/formats/replay/run";
import { fromFragment, toFragment } from "../../../firmware/formats/share";
import { contentsOf, upToDate } from "../../../firmware/formats/saves";
import { begin, playOn } from "../../support/bots";
import { mangled } from "../../support/mangle";
import { goodSave } from "../../support/saves";

const fixture = (name) => readFileSync(`test/fixtures/${name}`);
const rerun = (bytes) => runReplay(parseReplay(bytes));

function playLevel(bytes) {
  const level = parseLevel(bytes);
  expect(parseLevel(formatLevel(level))).toEqual(level);
  begin("maze", {}, packLevels([level]));
  playOn(30);
}

test.each([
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
  [2, Object.values(upToDate({ "adder.save0": goodSave() }))[0]],
])("a mangled save of version %i is never trusted", (_version, good) => {
  for (const bytes of mangled(good, 1500))
    expect(!!contentsOf({ "adder.save0": Uint8Array.from(bytes) })).toBe(bytes.equals(good));
});
