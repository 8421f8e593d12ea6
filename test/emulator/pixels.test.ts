import { expect } from "vitest";
import { tourScreens } from "../pictures/tour";
import { BOARDS, HANDHELDS } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { differing, emulatorTest, IS_QUICK } from "../support/scenario";
import { openVirtual } from "../support/virtual";

emulatorTest.each(IS_QUICK ? ["banglejs2", "pixljs", "console"] : BOARDS)(
  "%s: every screen has the same pixels on the emulator as on the virtual board",
  async (board) => {
    const [real, virtual] = [await EmulatedDevice.open(board), openVirtual(board)].map((device) => {
      const screens = new Map();
      tourScreens(device, (name) => screens.set(name, device.pixels()));
      expect(device.errors()).toEqual([]);
      return screens;
    });
    expect(real.size).toBeGreaterThan(20);
    expect(
      [...real]
        .filter(([name, pixels]) => differing(pixels, virtual.get(name)))
        .map(([name]) => name),
    ).toEqual([]);
  },
);

emulatorTest.each(HANDHELDS)(
  "%s: a plain move draws four tiles in four places, and nothing else",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    device.start("classic", { seed: 7 });
    device.turn("right");
    device.ticks(4);
    device.command(
      'var calls=[];["drawImage","fillRect","drawString"].forEach(function(n){g[n]=function(i,x,y){calls.push([n,i.width,x,y].join())}})',
    );
    device.ticks();
    const size = { banglejs1: 11, banglejs2: 8, banglejs3: 8, pixljs: 3 }[board];
    expect([...new Set(device.ask("calls"))]).toEqual(
      new Array(device.ask("calls.length")).fill(expect.stringMatching(`^drawImage,${size},`)),
    );
    expect(device.ask("calls.length")).toBe(4);
  },
);
