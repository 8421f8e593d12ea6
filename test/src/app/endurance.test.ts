// The short forms of the emulator's endurance tests.
import { expect, test } from "vitest";
import { botGame } from "../../support/bots";
import { BOARDS, clockedModes } from "../../support/built";
import { expectNoDeadEnd, expectTrueScreen, mash } from "../../support/monkey";
import { playThrough } from "../../support/replays";
import { openVirtual } from "../../support/virtual";

/** V8 has no blocks to count, but what would leak them on a device leaves one of these behind. */
function footprint({ board }) {
  const emitters = [board.system, board.pins, board.port, board.bangle ?? []].flat();
  return {
    listeners: emitters
      .flatMap(Object.entries)
      .flatMap(([field, value]) => (field.startsWith("#on") ? value : [])).length,
    timers: board.clock.timers.length,
    files: board.storage.list().length,
    globals: Object.keys(board.globals).length,
  };
}

test.each(BOARDS)(
  "%s: 3,000 ticks across the modes leave nothing behind and the screen true",
  (board) => {
    const device = openVirtual(board);
    const footprints = [];
    let ticks = 0;
    let compared = 0;
    for (let seed = 0; ticks < 3000; seed++) {
      for (const mode of clockedModes(device.target)) {
        // Without the replay's own levels, the game is not launched again.
        const replay = botGame(board, mode, 150, { seed });
        ticks += playThrough(device, { ...replay, arena: { ...replay.arena, levels: [] } }).tick;
        compared += +expectTrueScreen(device);
      }
      device.start("classic");
      footprints.push(footprint(device));
    }
    expect(compared).toBeGreaterThan(10);
    expect(footprints.at(-1)).toEqual(footprints[0]);
    expect(device.errors()).toEqual([]);
  },
);

test.each(BOARDS)(
  "%s: 3,000 random inputs cause no error, no false screen and no dead end",
  (board) => {
    const device = openVirtual(board);
    const { screens, compared, kept, undone } = mash(device, 3000, 1);
    expect([...screens].sort()).toEqual(["menu", "over", "paused", "playing", "ready"]);
    expect(Math.min(compared, kept, undone)).toBeGreaterThan(1);
    expectNoDeadEnd(device);
  },
);
