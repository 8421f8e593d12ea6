// What only the virtual boards can see: each write to a pixel or the motor, and when it comes.
import { expect, test } from "vitest";
import { SAVE_NAMES } from "../../../firmware/formats/storage";
import { GameWord } from "../../../src/engine/game-words";
import { tourScreens } from "../../pictures/tour";
import { botGame } from "../../support/bots";
import { BOARDS, HANDHELDS, clockedModes } from "../../support/built";
import { isInRound } from "../../support/moments";
import { cue, playThrough } from "../../support/replays";
import { adjust } from "../../support/rows";
import { withGameWord } from "../../support/saves";
import { differing } from "../../support/scenario";
import { openVirtual } from "../../support/virtual";

const CELL = { banglejs1: 11, banglejs2: 8, banglejs3: 8, pixljs: 3, console: 1 };
function mostWrites({ writes }) {
  let most = 0;
  for (let at = 0; at < writes.length; at++) if (writes[at] > most) most = writes[at];
  return most;
}

test.each(BOARDS.flatMap((board) => [0, 1, 2].map((look) => [board, look])))(
  "%s, look %i: a plain move writes at most 5 cells, and no tick writes a pixel twice",
  (board, look) => {
    const device = openVirtual(board);
    const { activity } = device.board;
    // A turn paints the head by itself, before the tick.
    const wake = device.wake.bind(device);
    device.wake = () => (activity.clear(), wake());
    adjust(device, { look });
    for (const mode of clockedModes(device.target)) {
      const player = cue(device, botGame(board, mode, 80, { level: 3 }));
      let checked = 0;
      let resting = false;
      player.step();
      for (let before = device.state(); activity.clear(), player.step(); before = device.state()) {
        // The start and the end of a round are changes of screen.
        const started = resting;
        resting = !isInRound(device);
        if (started || resting) continue;
        checked++;
        expect(mostWrites(activity), mode).toBeLessThanOrEqual(1);
        if (mode === "classic" && device.state().score === before.score)
          expect(activity.pixels).toBeLessThanOrEqual(5 * CELL[board] ** 2);
      }
      expect(checked, mode).toBeGreaterThan(20);
    }
  },
);

test.each(["banglejs1", "pixljs"])(
  "%s: a move in a menu writes each pixel once, and not half of them",
  (board) => {
    const device = openVirtual(board);
    const { width, height } = device.target.display;
    device.board.activity.clear();
    device.menu("down");
    expect(mostWrites(device.board.activity)).toBe(1);
    expect(device.board.activity.pixels).toBeLessThan((width * height) / 2);
  },
);

test.each(HANDHELDS)("%s: no words are cut short, and every letter is in the font", (board) => {
  const device = openVirtual(board);
  const { lcd } = device.board;
  const faults = new Set();
  const measure = lcd.stringWidth.bind(lcd);
  let last = "";
  lcd.stringWidth = (text) => {
    if (text && text === last.slice(0, -1)) faults.add(last);
    if ([...text].some((letter) => !measure(letter))) faults.add(text);
    return measure((last = text));
  };
  const browse = (rows) => device.menu(...new Array(rows).fill("down"));
  // Each page's every row, then each of the controls' hints.
  for (const [row, rows] of [
    ["duel", 8],
    ["settings", 9],
  ]) {
    device.choose(row);
    browse(rows);
    device.launch();
  }
  for (let scheme = 0; scheme < 5; scheme++) {
    for (const mode of clockedModes(device.target)) device.start(mode);
    adjust(device, { controls: 1 });
    device.launch();
  }
  device.leave();
  for (const name of SAVE_NAMES) device.board.storage.erase(name);
  device.launch();
  browse(10);
  for (let level = 1; level <= 12; level++) device.start("maze", { level });
  device.launch();
  tourScreens(device, () => {});
  expect([...faults]).toEqual([]);
});

test.each(["banglejs1", "banglejs2"])(
  "%s: text shows in the light theme and in the dark, and cues heed quiet mode",
  (board) => {
    const [light, dark] = [false, true].map((isDark) =>
      openVirtual(board, { dark: isDark }).pixels(),
    );
    expect(light[0]).not.toBe(dark[0]);
    for (const pixels of [light, dark]) {
      const { width, title, row } = openVirtual(board).target.display;
      expect(
        new Set(pixels.subarray((title + row) * width, (title + 2 * row) * width)).size,
      ).toBeGreaterThan(1);
    }
    const cues = [0, 1].map((quiet) => {
      const heard = [];
      const senses = { beep: () => heard.push("beep"), buzz: () => heard.push("buzz") };
      const device = openVirtual(board, {
        senses,
        files: { "setting.json": Buffer.from(JSON.stringify({ quiet })) },
      });
      playThrough(device, botGame(board, "classic", 30));
      return new Set(heard);
    });
    expect(cues).toEqual([new Set(["beep", "buzz"]), new Set()]);
  },
);

test("Pixl.js shows only what was flipped, and its backlight follows the setting", () => {
  const lights = [];
  const device = openVirtual("pixljs", { senses: { light: (on) => lights.push(on) } });
  device.choose("settings", "backlight");
  device.launch();
  expect(lights).toEqual([false, true, true]);
  const before = device.pixels();
  device.ask("g.fillRect(0,0,127,63)");
  expect(differing(before, device.pixels())).toBe(0);
  device.ask("g.flip()");
  expect(differing(before, device.pixels())).toBeGreaterThan(0);
});

test("the beat keeps its time when the tick that shortens it is a slow one", () => {
  const device = openVirtual("banglejs2");
  const { clock, lcd } = device.board;
  const drawString = lcd.drawString.bind(lcd);
  const player = cue(device, botGame("banglejs2", "classic", 80));
  player.step();
  // Only a tick that eats writes text.
  lcd.drawString = (...args) => (device.stall(60), drawString(...args));
  for (let due = clock.now + 240; player.step();) {
    due += 240 - 2 * device.state().score;
    expect(Math.abs(clock.now + clock.untilNext() - due)).toBeLessThanOrEqual(device.state().score);
  }
  expect(device.state().score).toBeGreaterThan(3);
});

test.each(BOARDS)("%s: the first turn paints only the bar and the head", (board) => {
  const device = openVirtual(board);
  const { activity } = device.board;
  device.start("maze", { level: 12 });
  activity.clear();
  device.turn("right");
  const { width, height } = device.target.display;
  expect(activity.writes.filter(Boolean).length).toBeLessThan((width * height) / 2.5);
});

test.each(HANDHELDS)("%s: a long score is drawn with all of its digits", (board) => {
  for (const score of [9999, 10_000, 123_456, 99_999_999]) {
    const device = openVirtual(board, {
      files: withGameWord(GameWord.Score, score),
    });
    const drawn = [];
    device.board.lcd.drawString = (text) => drawn.push(text);
    device.menu("select");
    expect(drawn).toContain(String(score));
  }
});
