import { expect } from "vitest";
import { tour } from "../support/bots";
import { WATCHES } from "../support/built";
import { EmulatedDevice } from "../support/emulator";
import { emulatorTest } from "../support/scenario";

emulatorTest.each(WATCHES)(
  "%s: a bot fills the whole arena and wins, in the RAM that it began with",
  async (board) => {
    const device = await EmulatedDevice.open(board);
    const usage = [];
    device.start("classic");
    let state = device.state();
    for (let turns = 0; state.screen !== "over"; turns++) {
      let [x, y] = state.snakes[0].head;
      const way = tour([x, y]);
      device.turn(way);
      // Straight on to the next corner of the tour, without asking in between.
      do {
        device.wake();
        x += +(way === "right") - +(way === "left");
        y += +(way === "down") - +(way === "up");
      } while (tour([x, y]) === way);
      state = device.state();
      if (turns % 100 === 50 && state.screen === "playing") usage.push(device.ram());
    }
    expect(state).toMatchObject({
      outcome: "won",
      score: 397,
      food: null,
      snakes: [{ length: 400 }],
    });
    // A number takes a block more once it outgrows its name's, and a string one for every few characters.
    expect(Math.max(...usage) - usage[0]).toBeLessThanOrEqual(8);
    expect(device.errors()).toEqual([]);
  },
);
