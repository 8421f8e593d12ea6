// When the game writes to Storage, and what it does when that goes wrong.
import { expect, test } from "vitest";
import { botGame } from "../../support/bots";
import { BOARDS } from "../../support/built";
import { driven } from "../../support/diy";
import { cue } from "../../support/replays";
import { openVirtual } from "../../support/virtual";

test.each(BOARDS)("%s: nothing is stored during a tick", (board) => {
  const device = openVirtual(board);
  const player = cue(device, botGame(board, "maze", 200, {}, true));
  const ticksOfWrites = [];
  let tickAtWake;
  const guard = device.board.guard.bind(device.board);
  device.board.guard = (action) => ((tickAtWake = device.state().tick), guard(action));
  device.board.storage.onStep = () => ticksOfWrites.push(device.state().tick - tickAtWake);
  while (player.step());
  device.run(100);
  expect(new Set(ticksOfWrites)).toEqual(new Set([0]));
});

test("a power cut at any step of a write leaves the old save or the new", () => {
  const device = openVirtual("pixljs");
  const cuts = [];
  device.start("wrap");
  device.turn("right");
  for (let save = 1; save <= 4; save++) {
    device.ticks();
    device.board.storage.onStep = () => cuts.push([save, structuredClone(device.board.saves)]);
    device.pauseButton();
    device.pauseButton();
  }
  const found = cuts.map(([save, files]) => save - openVirtual("pixljs", { files }).state().tick);
  expect(new Set(found)).toEqual(new Set([0, 1]));
});

test("full Storage gives a notice, and the game plays on", () => {
  const device = openVirtual("console");
  device.board.storage.capacity = 0;
  device.start("classic");
  device.turn("right");
  device.pauseButton();
  expect(device.board.characters.lines().join()).toContain("Storage is full");
  device.pauseButton();
  expect([device.ticks(2).tick, device.errors()]).toEqual([2, []]);
});

test("a save from a board with a larger arena keeps its records, and offers no Continue", () => {
  const large = openVirtual("console");
  large.start("wrap");
  large.turn("right");
  large.ticks();
  large.leave();
  const small = openVirtual("pixljs", { files: large.board.saves });
  small.menu("select");
  expect([small.state().width, small.errors()]).toEqual([small.target.display.bigColumns, []]);
});

test.each(["console", ...(await driven("oled"))])(
  "%s on an ESP32: no save compacts Storage under the game, and none is lost",
  (board) => {
    const device = openVirtual(board, { model: "ESP32" });
    const { storage } = device.board;
    storage.capacity += 32 * 1024;
    const compacted = storage.onCompacted;
    let compactions = 0;
    storage.onCompacted = (moved) => (compactions++, compacted(moved));
    device.start("wrap", { speed: 0 });
    for (let tick = 1; tick <= 120; tick++) {
      device.turn("right");
      device.ask("adder.pause()");
      device.run(10);
      device.menu("select");
      expect(device.state().tick).toBe(tick);
    }
    expect([compactions > 1, device.errors()]).toEqual([true, []]);
  },
);

test("the virtual ESP32 minds a compaction that moves a file from under the game", () => {
  const device = openVirtual("console", { model: "ESP32" });
  device.write("adder.levels", device.read("adder.levels"));
  device.board.storage.compact();
  expect(device.errors().join()).toContain("from under the game");
});

test("an Espruino WiFi makes room at launch, while its RAM is in one piece", () => {
  const device = openVirtual("console", { model: "ESPRUINOWIFI" });
  for (let write = 0; write < 4; write++) device.write("notes", new Uint8Array(1000));
  device.launch();
  device.run(10);
  expect([device.board.storage.getStats().trashBytes, device.state().screen]).toEqual([0, "menu"]);
});
