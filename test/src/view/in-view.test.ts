// What the screens around a round leave in view.
import { expect, test } from "vitest";
import { readCampaigns } from "../../../firmware/disk/level-files";
import { carriedLevels, modesOf } from "../../../firmware/targets/contents";
import { Tile } from "../../../src/engine/tile";
import { BOARDS, HANDHELDS } from "../../support/built";
import { driven } from "../../support/diy";
import { differing } from "../../support/scenario";
import { openVirtual } from "../../support/virtual";

const ALL = [...BOARDS, ...(await driven("oled", "strip", "nokia"))];
const CAMPAIGNS = readCampaigns();

/** Starts a game. Gives what its arena shows, less the head, which a turn paints again. */
function watchArena(device, mode, options) {
  const { lcd } = device.board;
  const tiles = [];
  if (lcd) {
    const draw = lcd.drawImage;
    lcd.drawImage = (image, x, y, drawn) => {
      const scale = Math.round(drawn.scale ?? 1);
      tiles.push({ x, y, across: image.width * scale, down: image.height * scale, ...drawn });
      draw.call(lcd, image, x, y, drawn);
    };
  }
  device.start(mode, options);
  if (lcd) delete lcd.drawImage;
  const { width, height, snakes } = device.state();
  const [column, row] = snakes[0].head;
  const head = tiles.find(({ frame }) => frame >= Tile.Head && frame < Tile.Head + 4);
  const { across = 1, down = 1, x = column + 1, y = row + 1 } = head ?? {};
  const [left, top] = [x - column * across, y - row * down];
  const screen = device.target.display.width;
  const crop = (fromColumn, fromRow, columns, rows) => {
    const pixels = device.pixels();
    return Uint32Array.from({ length: columns * across * rows * down }, (_, at) => {
      const line = top + fromRow * down + Math.floor(at / (columns * across));
      return pixels[line * screen + left + fromColumn * across + (at % (columns * across))];
    });
  };
  expect([left >= 0, left + width * across <= screen]).toEqual([true, true]);
  return { all: () => crop(0, 0, width, height), cell: (at) => crop(...at, 1, 1) };
}

function everyGame({ target }) {
  return modesOf(target).flatMap((mode) => {
    const levels = (CAMPAIGNS[mode] && carriedLevels(mode, CAMPAIGNS[mode], target))?.map(
      (_, index) => ({ level: index + 1 }),
    );
    return (levels ?? [{ big: 0 }, { big: 1 }]).map((options) => [mode, options]);
  });
}

test.each(ALL)("%s: no ready screen and no pause hides a cell of any level", (board) => {
  const device = openVirtual(board);
  for (const [mode, options] of everyGame(device)) {
    const name = `${mode} ${JSON.stringify(options)}`;
    const arena = watchArena(device, mode, { ...options, speed: 1 });
    const first = arena.all();
    // The bar's words take turns.
    device.run(1600);
    const later = arena.all();
    device.turn(device.state().snakes[0].direction);
    if (mode === "puzzle") device.ask("adder.undo()");
    device.run(10);
    const bare = arena.all();
    device.ask("adder.pause()");
    const hidden = [first, later, arena.all()].map((seen) => differing(seen, bare));
    expect([device.state().screen, ...hidden], name).toEqual(["paused", 0, 0, 0]);
  }
});

test.each(HANDHELDS)("%s: game over leaves the crash in view, on any row", (board) => {
  const device = openVirtual(board);
  const crashes = [0, 1].flatMap((big) =>
    Array.from({ length: big ? 11 : 20 }, (_, row) => {
      const arena = watchArena(device, "classic", { big, speed: 0, grace: 0 });
      while (device.state().snakes[0].head[1] !== row) device.turn(row < 5 ? "up" : "down");
      while (device.state().screen !== "over") device.turn("left");
      return `${big} ${arena.cell(device.state().snakes[0].head).join()}`;
    }),
  );
  // One picture of a crash for each size of cell, or two where a dither goes by the row.
  expect(new Set(crashes).size).toBeLessThanOrEqual(board === "banglejs3" ? 4 : 2);
});

test.each(ALL)("%s: the head faces a turn at once, and the tick keeps its time", (board) => {
  const device = openVirtual(board);
  const arena = watchArena(device, "classic", { big: 1, speed: 1 });
  device.turn("right");
  const { head } = device.ticks(1).snakes[0];
  const before = arena.cell(head);
  device.run(300);
  device.turn("down");
  // A head of two pixels is the same whichever way it faces.
  expect(differing(before, arena.cell(head)) > 0).toBe(before.length > 4 || board === "console");
  device.run(690);
  expect(device.state().tick).toBe(1);
  device.run(20);
  expect(device.state().snakes[0].head).toEqual([head[0], head[1] + 1]);
});
