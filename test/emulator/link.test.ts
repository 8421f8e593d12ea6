import { expect } from "vitest";
import { LINKED_BLOCKS } from "../../firmware/targets/budgets";
import { playLinked } from "../bench/link";
import { largestLevel } from "../bench/modes";
import { LINKED_PIXL } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { shared } from "../support/matches";
import { emulatorTest } from "../support/scenario";

emulatorTest.each([
  ["banglejs1", "banglejs2", 20],
  [LINKED_PIXL, "banglejs1", 20],
  ["banglejs1", "banglejs1", 42],
])(
  "%s hosts %s, %i cells wide, through a lost link to the end of a match, within the RAM budget",
  async (host, guest, width) => {
    const levels = width > 20 ? largestLevel(host) : undefined;
    const sides = [await EmulatedDevice.open(host), await EmulatedDevice.open(guest)];
    const { screens, peaks } = await playLinked(sides, { levels, probe: true });
    expect([...screens]).toEqual(expect.arrayContaining(["paused,paused", "over,over"]));
    expect(sides[1].state().width).toBe(width);
    expect(shared(sides[0].state())).toBe(shared(sides[1].state()));
    expect(Math.max(...sides[0].progress().wins)).toBe(3);
    expect(sides.flatMap((device) => device.errors())).toEqual([]);
    for (const [side, board] of [host, guest].entries())
      expect(peaks[side], board).toBeLessThanOrEqual(
        Math.max(sides[side].target.ram, LINKED_BLOCKS),
      );
  },
);
