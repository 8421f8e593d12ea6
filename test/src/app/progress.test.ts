// What a player builds up over time, in runs too long for the emulator.
import { expect, test } from "vitest";
import { formatBackup, parseBackup } from "../../../firmware/formats/backup";
import { DIRECTIONS } from "../../../firmware/formats/replay/format";
import { recordReplay, replayFromSaves } from "../../../firmware/formats/replay/record";
import { describeReplay, runReplay } from "../../../firmware/formats/replay/run";
import { SAVE_SLOTS, sizeOf } from "../../../firmware/formats/storage";
import { positionOf } from "../../../src/engine/arena";
import { dailyOf } from "../../../src/app/features/daily/calendar";
import { game } from "../../../src/engine/game";
import { begin, botGame, playOn, seek, tour } from "../../support/bots";
import { having } from "../../support/built";
import { playToday, setDay } from "../../support/daily";
import { clearOwn, cue, playThrough } from "../../support/replays";
import { goodSave } from "../../support/saves";
import { openVirtual } from "../../support/virtual";
import { wordsDuring } from "../../support/words";

const pulled = (device) =>
  replayFromSaves(device.target.id, Object.fromEntries(device.board.storage.files));
const finish = (device, ticks, choices = {}) => {
  const { score } = playThrough(device, botGame(device.target.id, "classic", ticks, choices, true));
  device.run(1000);
  return score;
};

/** Returns what the screen says of it. */
const clear = (device, mode, level, seed, choose?) =>
  wordsDuring(device, () => clearOwn(device, mode, level, { seed }, choose));

test.each(["maze", "quest"])(
  "a bot earns three stars on every level of %s, and the last has an ending",
  (mode) => {
    const device = openVirtual("banglejs2");
    for (let level = 1; level <= 12; level++) {
      const seed = [1, 2, 3].find((each) => clear(device, mode, level, each).includes("###"));
      expect(seed, `level ${level}`).toBeDefined();
    }
    expect(clear(device, mode, 12, 1)).toContain(`${mode} is won!\n36 of 36 stars`);
    device.launch();
    expect(wordsDuring(device, () => device.choose(mode))).toMatch(/###\n.*\n###/);
    expect(device.errors()).toEqual([]);
  },
);

test("a crash costs a star, and so does a long way round", () => {
  const device = openVirtual("banglejs2");
  const after = (ticks, detour) => (snake) => (game.tick < ticks ? detour(snake) : seek(snake));
  expect(
    clear(
      device,
      "quest",
      1,
      1,
      after(4, () => 0),
    ),
  ).toContain("##-");
  const circling = (snake) => (snake.heading + 1) & 3;
  expect(clear(device, "quest", 1, 1, after(60, circling))).toContain("##-");
  expect(
    clear(
      device,
      "quest",
      1,
      1,
      after(60, (snake) => (game.tick < 4 ? 0 : circling(snake))),
    ),
  ).toContain("#--");
});

test("the ready screen, the result and the page of records show the record", () => {
  const device = openVirtual("banglejs2");
  const best = finish(device, 80, { speed: 4 });
  const words = wordsDuring(device, () => {
    device.start("classic", { speed: 4 });
    device.run(2000);
    finish(device, 0, { speed: 4 });
  });
  expect(words).toMatch(new RegExp(`to beat: ${best}\\n[^]*best ${best}`));
  device.launch();
  expect(wordsDuring(device, () => device.choose("records"))).toMatch(/games\n2\nfoods/);
  device.choose("classic");
  expect(wordsDuring(device, () => device.choose("20 x 20"))).toContain(`speed 4\n${best}`);
});

test("a year of daily games: each can be played and scored in, and is the same on every board", () => {
  const devices = having("daily").map((board) => openVirtual(board));
  const kinds = new Set();
  for (let day = 20_800; day < 21_166; day++) {
    const starts = devices.map((device) => {
      setDay(device, day);
      device.ask('adder.start("daily",{})');
      device.turn("right");
      const { best, record, ...state } = device.ticks(2);
      return JSON.stringify([state, device.board.clock.untilNext(), best, record]);
    });
    expect(new Set(starts).size, `day ${day}`).toBe(1);
    const { mode, ...choices } = dailyOf(day);
    const { result, ticks } = botGame("banglejs1", mode, 100, choices);
    // The bot is no hunter.
    expect(mode === "hunt" ? ticks > 5 : result.score > 0, `day ${day}`).toBe(true);
    kinds.add([mode, choices.speed, choices.big].join());
  }
  expect([kinds.size > 25, ...devices.flatMap((device) => device.errors())]).toEqual([true]);
  expect(sizeOf(devices[0].board.saves)).toBeLessThan(4000);
});

test("a daily game's replay names its day, and plays in Node", () => {
  const device = openVirtual("banglejs3");
  setDay(device, 20_814);
  const score = playToday(device, 50);
  expect(describeReplay(pulled(device))).toContain(`the daily game of 2026-12-27: score ${score}`);
});

test("a full Classic fits on Bangle.js 2, and is cut short, once and for all, on a smaller board", () => {
  begin("classic", { speed: 9 });
  playOn(100_000, (snake) => DIRECTIONS.indexOf(tour(positionOf(snake.head))));
  const full = recordReplay("banglejs2");
  const device = openVirtual("banglejs2");
  const player = cue(device, full);
  while (device.state().tick < full.ticks - 5) player.step();
  device.leave();
  const small = openVirtual("banglejs1", { files: device.board.saves });
  small.menu("select");
  small.ticks();
  small.leave();
  const back = openVirtual("banglejs2", { files: small.board.saves });
  back.menu("select");
  back.ticks();
  back.leave();
  expect([pulled(back).result, pulled(back).turns]).toEqual([null, pulled(small).turns]);

  device.launch();
  device.menu("select");
  while (player.step());
  device.run(1000);
  expect(runReplay(pulled(device))).toEqual({ ticks: full.ticks, score: 397, outcome: "won" });
});

test("after an update, a power cut at any step of any write leaves each file old or new", () => {
  const device = openVirtual("banglejs2", { files: { [SAVE_SLOTS[0]]: goodSave() } });
  const { storage } = device.board;
  const cuts = [];
  storage.onStep = () => cuts.push(structuredClone(device.board.saves));
  const scores = [30, 90, 150].map((ticks) => finish(device, ticks));
  const seen = cuts.map((files) => {
    const after = openVirtual("banglejs2", { files });
    after.start("classic", { speed: 6 });
    expect([after.state().best >= 7, after.errors()]).toEqual([true, []]);
    return after.state().record;
  });
  expect([...new Set(seen)]).toEqual([0, ...scores]);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
});

test("a backup carries records to another model, and a board without records leaves it alone", () => {
  const first = openVirtual("banglejs2");
  const score = finish(first, 60);
  const pixl = openVirtual("pixljs", { files: parseBackup(formatBackup(first.board.saves)) });
  finish(pixl, 0);
  const last = openVirtual("banglejs1", { files: pixl.board.saves });
  last.start("classic");
  expect(last.state().record).toBe(score);
});
