import { expect } from "vitest";
import { STACK_BYTES } from "../../firmware/targets/budgets";
import { BOARDS } from "../support/built";
import { EmulatedDevice, watchStack } from "../support/emulator";
import { expectNoDeadEnd, mash } from "../support/monkey";
import { emulatorTest } from "../support/scenario";

emulatorTest.each(BOARDS)(
  "%s: 20,000 random inputs cause no error, no false screen, no loss and no dead end",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const deepest = watchStack(device);
    const { screens, pages, ...counts } = mash(device, 20_000, 2);
    expect([screens.size, pages.size > 5], [...pages].join()).toEqual([5, true]);
    expect(Math.min(...Object.values(counts)), JSON.stringify(counts)).toBeGreaterThan(10);
    expectNoDeadEnd(device);
    expect(deepest()).toBeLessThanOrEqual(STACK_BYTES[board] ?? Infinity);
    expect(device.errors()).toEqual([]);
  },
);
