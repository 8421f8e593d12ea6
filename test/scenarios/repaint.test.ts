// Whatever is painted by difference must be what a full repaint shows.
import { expect } from "vitest";
import { DEFAULTS } from "../../firmware/formats/level/format";
import { packLevels } from "../../firmware/formats/level/pack";
import { MODE_NAMES } from "../../firmware/formats/names";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { botGame } from "../support/bots";
import { BOARDS } from "../support/built";
import { expectTrueScreen } from "../support/monkey";
import { playThrough } from "../support/replays";
import { Row, Setting } from "../support/rows";
import { newerSave } from "../support/saves";
import { differing, scenario } from "../support/scenario";

scenario("every look paints by difference what a full repaint shows", BOARDS, (device) => {
  // Each visit takes the next look, and the first also turns the grid on.
  for (const rows of [[2, 2], [2], [2]]) {
    device.launch();
    device.choose(Row.Settings, ...rows);
    for (const mode of MODE_NAMES) {
      playThrough(
        device,
        botGame(device.target.id, mode, mode === "hunt" ? 4 : 30, { level: 5, length: 8, seed: 3 }),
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
    for (const settings of [[], [Row.Settings, Setting.Grid]]) {
      device.launch();
      device.choose(...settings);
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

scenario("a row of a menu looks the same from above as from below", BOARDS, (device) => {
  const rows = device.target.start === "boot" ? Row.Settings + 1 : Row.Settings + 2;
  const walk = (way) => Array.from({ length: rows }, () => (device.menu(way), device.pixels()));
  const downward = walk("down").slice(0, -1);
  const upward = walk("up").slice(0, -1).reverse();
  expect(downward.map((pixels, row) => differing(pixels, upward[row]))).toEqual(
    new Array(rows - 1).fill(0),
  );
  expect(differing(downward[0], downward[1])).toBeGreaterThan(0);
});
