import { expect } from "vitest";
import { modesOf } from "../../firmware/targets/contents";
import { botGame } from "../support/bots";
import { BOARDS } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { compact, expectNoDeadEnd, expectTrueScreen, mash } from "../support/monkey";
import { perform, rehearse } from "../support/rehearsal";
import { breathe, emulatorTest } from "../support/scenario";

emulatorTest.each(BOARDS)(
  "%s: 100,000 ticks across the modes leave RAM flat and the screen true",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const usage = [];
    let ticks = 0;
    let compared = 0;
    // From level 1, a replay's levels are the device's own, so the game need not be launched again.
    const rounds = [0, 1, 2].map((seed) =>
      modesOf(device.target).map((mode) =>
        rehearse(board, botGame(board, mode, mode === "timed" ? 240 : 600, { seed, rival: 3 })),
      ),
    );
    for (let round = 0; ticks < 100_000; round++) {
      for (const rehearsal of rounds[round % rounds.length]) {
        perform(device, rehearsal);
        ticks += rehearsal.end.tick;
        if (round % 4 === 1) compact(device);
        compared += +expectTrueScreen(device);
        await breathe();
      }
      device.start("classic");
      usage.push(device.ram());
    }
    expect(compared).toBeGreaterThan(50);
    expect(Math.max(...usage) - usage[0]).toBeLessThanOrEqual(8);
    expect(device.errors()).toEqual([]);
  },
);

emulatorTest.each(BOARDS)(
  "%s: 20,000 random inputs cause no error, no false screen and no dead end",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const { screens, compared } = await mash(device, 20_000, 2);
    expect([screens.size, compared > 20]).toEqual([5, true]);
    expectNoDeadEnd(device);
    expect(device.errors()).toEqual([]);
  },
);
