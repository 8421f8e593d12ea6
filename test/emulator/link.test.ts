import { expect } from "vitest";
import { seededRandom } from "../../sim/board/random";
import { peakOf, probeRam } from "../bench/ram";
import { Row } from "../pictures/tour";
import { Bridge } from "../support/bridge";
import { EmulatedDevice } from "../support/emulator";
import { carelessTurn, shared } from "../support/matches";
import { breathe, emulatorTest } from "../support/scenario";

emulatorTest.each([
  ["banglejs1", "banglejs2"],
  ["pixljs", "banglejs1"],
])(
  "%s hosts %s through a lost link to the end of a match, within the RAM budget",
  async (...boards) => {
    const sides = [await EmulatedDevice.open(boards[0]), await EmulatedDevice.open(boards[1])];
    for (const device of sides) device.idle();
    const bridge = new Bridge(sides);
    const idle = sides.map(probeRam);
    const random = seededRandom(1);
    sides.forEach((device, side) => {
      device.launchInPlace();
      device.choose(Row.Duel, 5 + side);
    });

    const screens = new Set();
    const resting = [0, 0];
    for (let step = 0; step < 2000 && !screens.has("over,over"); step++) {
      if (step === 20 || step === 45) bridge.air.setInRange(step === 45);
      const states = sides.map((device) => device.state());
      states.forEach(
        (state, side) =>
          state.screen === "playing" &&
          random() < 0.3 &&
          sides[side].turn(carelessTurn(state, side, random)),
      );
      screens.add(states.map((state) => state.screen).join());
      if (step % 10 === 0)
        sides.forEach(
          (device, side) => (resting[side] = Math.max(resting[side], device.ram() - idle[side])),
        );
      bridge.run(200);
      await breathe();
    }
    expect([...screens]).toEqual(expect.arrayContaining(["paused,paused", "over,over"]));
    expect(shared(sides[0].state())).toBe(shared(sides[1].state()));
    expect(Math.max(...sides[0].progress().wins)).toBe(3);
    expect(sides.flatMap((device) => device.errors())).toEqual([]);
    const peaks = sides.map((device, side) => peakOf(device) - idle[side]);
    console.log(
      `Peak blocks of a linked duel: ${boards[0]} hosting ${peaks[0]}, ${boards[1]} joining ${peaks[1]}; between events ${resting.join(" and ")}`,
    );
    expect(Math.max(...peaks)).toBeLessThanOrEqual(1400);
  },
);
