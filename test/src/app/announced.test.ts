// What the screen has announced is kept, whenever the power goes.
import { expect, test } from "vitest";
import { formatBackup, parseBackup } from "../../../firmware/formats/backup";
import { FIRST_KEY } from "../../../src/app/saves/format";
import { botGame } from "../../support/bots";
import { BOARDS, having } from "../../support/built";
import { clearOwn, playThrough } from "../../support/replays";
import { edited, factsOf, releasedFiles, savesOn, storedOn } from "../../support/saves";
import { openVirtual } from "../../support/virtual";
import { wordsDuring } from "../../support/words";

/** The saves as a cut would leave them, at each step of each write during `action`. */
function cutsDuring(device, action) {
  const cuts = [];
  device.board.storage.onStep = () => cuts.push(savesOn(device));
  action();
  device.board.storage.onStep = undefined;
  return cuts;
}

const finish = (device, ticks, choices = {}) =>
  playThrough(device, botGame(device.target.id, "classic", ticks, choices, true)).score;

test.each(BOARDS)("%s: a cut while a level's verdict shows loses nothing of it", (board) => {
  const device = openVirtual(board);
  clearOwn(device, "maze", 1, {});
  device.run(1);
  const after = openVirtual(board, { files: savesOn(device) });
  after.choose("maze");
  expect(after.page().rows).toContain("Hedges");
  after.start("maze", { level: 1 });
  expect(after.progress().stars).toBe(having("stars").includes(board) ? 3 : 0);
});

test("a best and its record are written together", () => {
  const device = openVirtual("banglejs2");
  const cuts = cutsDuring(device, () =>
    [30, 90].forEach((ticks) => (finish(device, ticks), device.run(1))),
  );
  const seen = cuts.map((files) => {
    const after = openVirtual("banglejs2", { files });
    after.start("classic");
    return `${after.state().best} ${after.state().record}`;
  });
  expect([...new Set(seen)].map((pair) => new Set(pair.split(" ")).size)).toEqual([1, 1, 1]);
});

const withRecords = (count) =>
  edited({}, ({ notes, sections }) => {
    const pairs = Array.from({ length: count }, (_, nth) => [FIRST_KEY + 0x7000000 + nth, 1]);
    notes.set("total:games", count).set("best:classic", 1);
    sections.set("records:classic", Uint32Array.from(pairs.flat()));
  });

test.each([999, 1000])("after %i records, none is claimed that is not kept", (count) => {
  const device = openVirtual("banglejs2", { files: withRecords(count) });
  const best = finish(device, 120);
  device.launch();
  expect(wordsDuring(device, () => finish(device, 30))).toMatch(new RegExp(`best ${best}$`, "m"));
  expect(storedOn(device).sections.get("records:classic")).toHaveLength(2000);
});

test("a record that cannot be written is shown as not kept", () => {
  const device = openVirtual("banglejs2");
  device.board.storage.capacity = 0;
  const words = wordsDuring(device, () => (finish(device, 60), device.run(1)));
  expect(words.slice(words.lastIndexOf("game over"))).toMatch(/not kept: \d[^]*storage is full/);
});

const RELEASED = ["saves-v1", "second-release/player", "second-release/duel"];

test.each(RELEASED.flatMap((fixture) => BOARDS.map((board) => [board, fixture])))(
  "%s: a cut at any write of the upgrade of %s loses nothing",
  (board, fixture) => {
    const files = releasedFiles(fixture);
    const device = openVirtual(board);
    device.leave();
    for (const [name, bytes] of Object.entries(files)) device.write(name, bytes);
    const cuts = cutsDuring(device, () => (device.launch(), device.run(1)));
    expect(cuts.length).toBeGreaterThan(3);
    for (const cut of cuts) {
      const after = openVirtual(board, { files: cut });
      after.run(1);
      expect(factsOf(savesOn(after))).toEqual(factsOf(files));
    }
  },
);

test.each(RELEASED)("the backup %s is read whole, and written as one newest save", (fixture) => {
  const files = releasedFiles(fixture);
  const backup = formatBackup(files);
  expect(JSON.parse(backup)).toMatchObject({ version: 3, files: [{}] });
  expect(factsOf(parseBackup(backup))).toEqual(factsOf(files));
});
