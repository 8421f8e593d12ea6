// Whatever is painted by difference must be what a full repaint shows.
import { expect } from "vitest";
import { DEFAULTS } from "../../firmware/formats/level/format";
import { packLevels } from "../../firmware/formats/level/pack";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { botGame } from "../support/bots";
import { BOARDS, clockedModes } from "../support/built";
import { expectTrueScreen } from "../support/monkey";
import { playThrough } from "../support/replays";
import { adjust } from "../support/rows";
import { newerSave } from "../support/saves";
import { differing, scenario } from "../support/scenario";

scenario("every look paints by difference what a full repaint shows", BOARDS, (device) => {
  // Each visit takes the next look, and the first also turns the grid on.
  for (const steps of [{ look: 1, grid: 1 }, { look: 1 }, { look: -2 }]) {
    adjust(device, steps);
    for (const mode of clockedModes(device.target)) {
      playThrough(
        device,
        botGame(device.target.id, mode, mode === "hunt" ? 4 : 30, {
          level: 5,
          length: 8,
          seed: 3,
          big: !steps.grid && !["maze", "quest", "hunt", "duel"].includes(mode),
        }),
      );
      expect(device.state().snakes[0].alive, mode).toBe(true);
      const painted = device.pixels();
      device.pauseButton();
      device.pauseButton();
      device.run(1250);
      expect(differing(painted, device.pixels()), mode).toBe(0);
    }
  }
});

/** Posts in every row, and a start in the row `y`. The panel takes the other side of the screen. */
function posts(height, y) {
  const rows = new Array(height).fill(".#".repeat(10)).with(y, ">".padEnd(20, "."));
  return { ...DEFAULTS, rows };
}

const POSTS = [posts(14, 0), posts(14, 13), posts(20, 0), posts(20, 19), posts(2, 1)];

scenario(
  "the first turn takes the whole panel away, wherever it lay",
  BOARDS,
  (device) => {
    for (const steps of [{}, { grid: 1 }]) {
      adjust(device, steps);
      for (let level = 1; level <= POSTS.length; level++) {
        device.start("maze", { level });
        device.turn("right");
        expect(expectTrueScreen(device)).toBe(true);
      }
    }
  },
  { [LEVELS_NAME]: packLevels(POSTS) },
);

scenario(
  "the first turn takes a notice away too",
  BOARDS,
  (device) => {
    const secondLife = () => {
      device.start("maze");
      device.turn("up");
      device.ticks(99);
      device.turn("right");
      return device.pixels();
    };
    const noticed = secondLife();
    device.leave();
    device.ask('require("Storage").erase("adder.save0")');
    device.launch();
    expect(differing(noticed, secondLife())).toBe(0);
  },
  { "adder.save0": newerSave() },
);

scenario("a menu that has been moved through shows what a fresh page does", BOARDS, (device) => {
  device.choose("settings");
  const first = device.pixels();
  const walk = (way) => Array.from({ length: 4 }, () => (device.menu(way), device.pixels()));
  const seen = walk("down");
  expect(differing(seen[0], seen[1])).toBeGreaterThan(0);
  walk("up");
  expect(differing(first, device.pixels())).toBe(0);

  device.menu("back");
  const onSettings = device.pixels();
  device.launch();
  const { cards, row } = device.target.display;
  for (let moves = device.rowsTo("settings"); moves--;)
    if (cards) device.drag(-row);
    else device.menu("down");
  expect(differing(onSettings, device.pixels())).toBe(0);
});
