import { expect } from "vitest";
import { readCampaign } from "../../firmware/disk/level-files";
import { PUZZLES } from "../../firmware/formats/names";
import { hasSpareStorage, STACK_BYTES } from "../../firmware/targets/budgets";
import { featuresOf } from "../../firmware/targets/contents";
import { botGame } from "../support/bots";
import { BOARDS, clockedModes } from "../support/built";
import { EmulatedDevice, watchStack } from "../support/emulator";
import { compact, expectKept, expectTrueScreen, nearMidnight } from "../support/monkey";
import { waysOf } from "../support/puzzles";
import { perform, rehearse } from "../support/rehearsal";
import { emulatorTest } from "../support/scenario";

const LEVELS = readCampaign(PUZZLES);

/** Takes every third move back before it goes on. */
function solve(device, level) {
  device.start(PUZZLES, { level });
  waysOf(LEVELS[level - 1]).forEach((way, nth, { length }) => {
    device.turn(way);
    if (nth % 3 || nth === length - 1) return;
    device.ask("adder.undo()");
    device.turn(way);
  });
  expect([expectKept(device), device.progress().stars]).toEqual([true, 3]);
}

/** Today's game is begun, and is left as the next day comes. */
function playPastMidnight(device) {
  nearMidnight(device);
  device.ask('adder.start("daily")');
  device.turn("right");
  device.run(3000);
}

emulatorTest.each(BOARDS)(
  "%s: 100,000 ticks across the modes leave RAM flat and the screen true",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const deepest = watchStack(device);
    const usage = [];
    let ticks = 0;
    let compared = 0;
    // From level 1, a replay's levels are the device's own, so the game need not be launched again.
    const rounds = [0, 1, 2].map((seed) =>
      clockedModes(device.target).map((mode) =>
        rehearse(board, botGame(board, mode, mode === "timed" ? 240 : 600, { seed, rival: 3 })),
      ),
    );
    for (let round = 0; ticks < 100_000; round++) {
      const unfinished = [];
      for (const rehearsal of rounds[round % rounds.length]) {
        perform(device, rehearsal);
        ticks += rehearsal.end.tick;
        if (round % 4 === 1) compact(device);
        compared += +expectTrueScreen(device);
        if (!expectKept(device)) unfinished.push(device.state());
      }
      for (const { mode, tick, score } of unfinished.slice(
        hasSpareStorage(device.target) ? 0 : Infinity,
      )) {
        device.ask(`adder.resume("${mode}")`);
        expect(device.state()).toMatchObject({ mode, tick, score });
      }
      solve(device, 1 + ((7 * round) % 20));
      if (featuresOf(device.target).includes("daily")) playPastMidnight(device);
      device.start("classic");
      device.run(1);
      usage.push(device.ram());
    }
    expect(compared).toBeGreaterThan(50);
    expect(device.errors()).toEqual([]);
    expect(deepest()).toBeLessThanOrEqual(STACK_BYTES[board] ?? Infinity);
    // It goes up and down by some 15 blocks. A block lost in each game would add about 100.
    const [early, late] = [usage.splice(0, usage.length >> 1), usage];
    expect(Math.max(...late) - Math.max(...early), `${early} and ${late}`).toBeLessThanOrEqual(16);
  },
);
