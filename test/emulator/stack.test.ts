// A Pixl.js has the least native stack. The endurance tests hold it to the same budget.
import { expect } from "vitest";
import { readCampaign } from "../../firmware/disk/level-files";
import { PUZZLES } from "../../firmware/formats/names";
import { ReplayPlayer } from "../../firmware/formats/replay/player";
import { filesFor } from "../../firmware/formats/replay/run";
import { STACK_BYTES } from "../../firmware/targets/budgets";
import { stackDuring } from "../../sim/emulator/gauges";
import { botGame } from "../support/bots";
import { clockedModes, targetOf } from "../support/built";
import { EmulatedDevice, watchStack } from "../support/emulator";
import { mash } from "../support/monkey";
import { waysOf } from "../support/puzzles";
import { adjust } from "../support/rows";
import { emulatorTest } from "../support/scenario";

const BUDGET = STACK_BYTES.pixljs;
/** Under the Four-way controls. Up and down wait for the other half of a chord. */
const BUTTONS = { up: 1, right: 2, down: 3, left: 4 };
/** Levels that have portals. */
const LEVELS = { maze: 5, duel: 5 };

async function openFourWay(files = {}) {
  const device = await EmulatedDevice.open("pixljs", files);
  adjust(device, { controls: 1 });
  return device;
}

emulatorTest(
  "the gauge counts a compaction for a new file, and none for its later pieces",
  async () => {
    const device = await EmulatedDevice.fresh("pixljs");
    const writing = (at) =>
      stackDuring(device.core)(() =>
        device.command(`require("Storage").write("a","abcd",${at},8)`),
      );
    expect([writing(0) > 4700, writing(4) > 4700]).toEqual([true, false]);
  },
);

emulatorTest("pixljs: the stack holds in every menu and under random input", async () => {
  const device = await EmulatedDevice.open("pixljs");
  const stackOf = stackDuring(device.core);
  for (const row of ["maze", "duel", "settings"]) {
    device.launch();
    expect(
      stackOf(() => device.choose(row, 2, 0)),
      `row ${row}`,
    ).toBeLessThanOrEqual(BUDGET);
  }
  const deepest = watchStack(device);
  mash(device, 1500, 3);
  expect(deepest()).toBeGreaterThan(4700);
  expect(deepest()).toBeLessThanOrEqual(BUDGET);
});

emulatorTest(
  "pixljs: the stack holds for each puzzle's solution and every first move",
  async () => {
    const device = await openFourWay();
    const deepest = watchStack(device);
    for (const [index, puzzle] of readCampaign(PUZZLES).slice(0, 20).entries()) {
      for (const button of Object.values(BUTTONS)) {
        device.start(PUZZLES, { level: index + 1 });
        device.press(button);
      }
      device.start(PUZZLES, { level: index + 1 });
      for (const way of waysOf(puzzle)) device.press(BUTTONS[way]);
      expect(device.state().outcome).toBe("won");
      expect(deepest(), puzzle.name).toBeLessThanOrEqual(BUDGET);
    }
  },
);

emulatorTest("pixljs: the stack holds as a puzzle is undone, left and continued", async () => {
  const device = await openFourWay();
  const stackOf = stackDuring(device.core);
  const level = 19;
  device.start(PUZZLES, { level });
  for (const [nth, way] of waysOf(readCampaign(PUZZLES)[level - 1])
    .slice(0, 12)
    .entries()) {
    const deepest = stackOf(() => {
      device.press(BUTTONS[way]);
      device.pressTogether([BUTTONS.up, BUTTONS.down]);
      device.menu("select", "back");
      device.press(BUTTONS[way]);
      // It saves as it is left, and starts again as at power-on.
      device.launch();
      device.menu("select");
    });
    expect(device.state()).toMatchObject({ screen: "playing", tick: nth + 1 });
    expect(deepest).toBeLessThanOrEqual(BUDGET);
  }
});

emulatorTest.each(clockedModes(targetOf("pixljs")))(
  "pixljs: the stack holds at speed 0, where a press plays a whole tick of %s",
  async (mode) => {
    const level = LEVELS[mode];
    const replay = botGame("pixljs", mode, 400, { speed: 0, rival: 3, ...(level && { level }) });
    const device = await openFourWay(filesFor(replay));
    const deepest = watchStack(device);
    const player = new ReplayPlayer(replay, {
      state: () => device.state(),
      start: (name, options) => device.start(name, options),
      turn: (way) => device.press(BUTTONS[way]),
      wake: () => device.run(100),
    });
    while (player.step());
    expect(device.state()).toMatchObject({ tick: replay.ticks, score: replay.result.score });
    expect(deepest()).toBeLessThanOrEqual(BUDGET);
  },
);
