// What the panels say and leave in view, and the moments that play beside them.
import { expect, test } from "vitest";
import { FRAME_MS, MOMENT_MS } from "../../support/moments";
import { Tile } from "../../../src/engine/tile";
import { clearLevel } from "../../pictures/tour";
import { botGame } from "../../support/bots";
import { HANDHELDS, having, WATCHES } from "../../support/built";
import { cue, playThrough } from "../../support/replays";
import { differing } from "../../support/scenario";
import { openVirtual } from "../../support/virtual";
import { wordsDuring } from "../../support/words";

/** The places at which tiles are drawn during `action`, each with its size. */
function tilesDuring(device, action) {
  const { lcd } = device.board;
  const draw = lcd.drawImage;
  const tiles = [];
  lcd.drawImage = (image, x, y, options) => {
    tiles.push({ x, y, size: image.width * (options.scale ?? 1), tile: options.frame });
    return draw.call(lcd, image, x, y, options);
  };
  action();
  delete lcd.drawImage;
  return tiles;
}

test.each(HANDHELDS)("%s: a cleared level shows its tally", (board) => {
  const device = openVirtual(board);
  expect(wordsDuring(device, () => clearLevel(device))).toMatch(/all clear\nfood \+\d+\nscore \d+/);
});

test.each(HANDHELDS)("%s: a duel that sets a record still says who won", (board) => {
  const device = openVirtual(board);
  const words = wordsDuring(device, () =>
    playThrough(device, botGame(board, "duel", 150, {}, true)),
  );
  expect(words).toMatch(/(you win!|rival wins)\nnew record/);
});

function crash(device) {
  device.start("classic", { big: 1 });
  device.turn("up");
  device.ticks(20);
}

test.each(having("looks"))(
  "%s: a crash bursts for a moment, and leaves nothing behind",
  (board) => {
    const device = openVirtual(board);
    crash(device);
    const before = device.pixels();
    device.run(2 * FRAME_MS);
    expect(differing(before, device.pixels())).toBeGreaterThan(0);
    device.run(MOMENT_MS);
    expect([differing(before, device.pixels()), device.timers()]).toEqual([0, 0]);
  },
);

test.each(HANDHELDS)("%s: a press ends a moment at once", (board) => {
  const device = openVirtual(board);
  crash(device);
  const before = device.pixels();
  device.run(FRAME_MS);
  device.menu("select");
  expect(differing(before, device.pixels())).toBe(0);
  device.run(FRAME_MS);
  expect(differing(before, device.pixels())).toBe(0);
});

test.each(HANDHELDS)("%s: the head gulps, and then the food bulges in the neck", (board) => {
  const device = openVirtual(board);
  const player = cue(device, botGame(board, "classic", 60));
  const step = () => tilesDuring(device, () => player.step()).map(({ tile }) => tile);
  let eating;
  do eating = step();
  while (!device.state().score);
  expect(eating.some((tile) => tile >= Tile.Gulp && tile < Tile.Gulp + 4)).toBe(true);
  expect(step().some((tile) => tile >= Tile.Bulge && tile < Tile.Bulge + 16)).toBe(true);
});

test.each(WATCHES)("%s: a crash has a falling tune, and a record a rising one", (board) => {
  const notes = [];
  const device = openVirtual(board, { senses: { beep: (_length, hertz) => notes.push(hertz) } });
  const tune = (play) => {
    play();
    device.run(MOMENT_MS);
    const [first, , last] = notes.slice(-3);
    return Math.sign(last - first);
  };
  const record = () => (playThrough(device, botGame(board, "classic", 40)), device.ticks(99));
  expect([tune(() => crash(device)), tune(record)]).toEqual([-1, 1]);
});

test("a ready screen's last page of words is a full one", () => {
  const device = openVirtual("pixljs");
  device.start("maze");
  expect(wordsDuring(device, () => device.run(1600))).toMatch(/^eat 5\n[^]*\npause$/);
});
