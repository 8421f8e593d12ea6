import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { traceWith } from "../../firmware/compiler/trace";
import { textOf } from "../../firmware/formats/text";
import { buildOf, HANDHELDS } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { emulatorTest } from "../support/scenario";

emulatorTest.each(HANDHELDS)(
  "%s: a trace is placed through RAM, flash, paged and inlined code",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const build = buildOf(board);
    /** The line of source for each frame of what `action` throws. */
    function linesOf(action) {
      device.collect();
      device.printed = "";
      action();
      device.collect();
      const { text, misfits } = traceWith(build, textOf(device.printed));
      expect(misfits).toBe(0);
      return [...text.matchAll(/\((\S+\.ts):(\d+):/g)]
        .map(([, file, line]) => readFileSync(file, "utf8").split("\n")[line - 1].trim())
        .join("\n");
    }
    device.start("classic");
    device.turn("right");
    device.ticks(4);
    device.command('g.drawImage=function(){throw new Error("Broken")}');
    expect(linesOf(() => device.wake())).toMatch(
      /^.*drawImage.*\n.*forEach\([^]*paintChanges\([^]*playTick\(\);$/,
    );
    expect(linesOf(() => device.command('adder.start("maze")'))).toMatch(
      /^.*drawImage[^]*paintArena\([^]*\nact\(.*Exit.Start.*\nstart: .*$/,
    );
  },
);
