// The watch's lock. The emulator does not count the time without input, so only the virtual boards can show this.
import { expect, test } from "vitest";
import { WATCHES } from "../../support/built";
import { openVirtual } from "../../support/virtual";

const isLocked = (device) => device.ask("Bangle.isLocked()");

test.each(WATCHES)(
  "%s: after a game with no touch or press, the owner's timeout counts from its end",
  (board) => {
    const device = openVirtual(board, { lockTimeout: 10_000 });
    device.start("classic", { speed: 1 });
    device.turn("right");
    expect(device.ticks(99).screen).toBe("over");
    device.run(9000);
    expect(isLocked(device)).toBe(false);
    device.run(2000);
    expect(isLocked(device)).toBe(true);
  },
);

test.each(WATCHES)("%s: left on the ready screen, it locks after a minute", (board) => {
  const device = openVirtual(board, { lockTimeout: 10_000 });
  device.start("classic");
  device.run(59_000);
  expect(isLocked(device)).toBe(false);
  device.run(2000);
  expect(isLocked(device)).toBe(true);
});
