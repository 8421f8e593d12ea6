// Screens and controls on pins, on the virtual board.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addDiy, buildOf } from "../../support/built";
import { driven, glance, withSetup } from "../../support/diy";
import { scratch } from "../../support/loopback";
import { differing } from "../../support/scenario";
import { openVirtual } from "../../support/virtual";
import { DIYS, SPI, WAYS } from "../../support/wirings";

await driven("oled", "colour");
const CLASSIC = { modes: ["classic"], features: [] };
const MINUTE = 60_000;

async function open(id, screen, more = {}) {
  return openVirtual(await addDiy(id, { diy: { screen, buttons: WAYS, ...more }, ...CLASSIC }));
}

test.each([
  ["sh1106", { driver: "sh1106", ...SPI, rotate: 90 }, [64, 128, 1]],
  ["st7789", { driver: "st7789", ...SPI, width: 135, rotate: 270 }, [240, 135, 16]],
])("%s, on its side, shows what a plain Graphics of that size does", async (id, screen, size) => {
  const own = await open(id, screen);
  const plain = openVirtual(await withSetup(`${id}-plain`, size, "ready(g)", { choice: CLASSIC }));
  // A screen that glows has other shades, so each pixel is only told from the first.
  const shapeOf = (picture) =>
    size[2] > 1 ? picture : picture.map((each) => +(each === picture[0]));
  const [ours, theirs] = [own, plain].map((device) => glance(device).map(shapeOf));
  expect(ours.map((picture, nth) => differing(picture, theirs[nth]))).toEqual([0, 0]);
  expect(own.errors()).toEqual([]);
});

test.each([
  ["ESP32", "SPI1"],
  ["MDBT42Q", "SPI1"],
  ["PICO_R1_3", "SPI2"],
])("on an %s, a colour screen is on the chip's own %s", (model, bus) => {
  expect(openVirtual("colour", { model }).board.breadboard.bus).toBe(bus);
});

test("an OLED goes dark when it is left, but not under a bot's game", () => {
  const device = openVirtual("oled");
  const shades = () => new Set(device.pixels()).size;
  device.run(3 * MINUTE + 1);
  expect(shades()).toBe(1);
  device.menu("select");
  expect([shades(), device.page().selected]).toEqual([2, 0]);
  device.start("wrap", { speed: 1 });
  for (let turn = 0; turn < 8; turn++) {
    device.turn("right");
    device.run(MINUTE / 2);
  }
  expect([shades(), device.state().screen]).toEqual([2, "playing"]);
});

test("a joystick has a dead zone, keeps its way on a slant, and is read less as less is needed", () => {
  const device = openVirtual("colour");
  const { stick } = device.board.breadboard;
  const rowAfter = (...leans) => {
    for (const lean of leans) stick.move(lean);
    device.run(500);
    return device.page().selected;
  };
  expect(rowAfter([0.3, 0.4], [0, 0])).toBe(0);
  expect(rowAfter([0, 0.6], [0, 0.35], [0, 0.6], [0.65, 0.6], [0, 0])).toBe(1);

  const read = stick.read.bind(stick);
  function readingsASecond() {
    let count = 0;
    stick.read = (pin) => (count++, read(pin));
    device.run(1000);
    return count / 2;
  }
  expect(readingsASecond()).toBe(20);
  device.run(4 * MINUTE);
  expect(readingsASecond()).toBe(5);
  device.start("wrap");
  device.turn("down");
  device.run(200);
  expect(readingsASecond()).toBe(40);
});

test("the owner's code can send every press, and must if there is nothing else", async () => {
  const folder = scratch();
  const config = { diy: { screen: DIYS.oled.screen, setup: join(folder, "pad.js") }, ...CLASSIC };
  writeFileSync(config.diy.setup, "var pad = 1");
  await expect(addDiy("pad", config)).rejects.toThrow(/pad.js must call press/);
  writeFileSync(config.diy.setup, 'setWatch(function () { press("up") }, BTN1)');
  const device = openVirtual(await addDiy("pad", config));
  device.begin(0);
  device.steer("up");
  expect(device.ticks().snakes[0].direction).toBe("up");
  device.pauseButton();
  expect(device.state().screen).toBe("paused");
});

test("a setup with a palette gets its colours, and one that is slow is told so", async () => {
  const more = { palette: ["#000", "#fff", "#0c0", "#e00", "#00f", "#888"] };
  const id = await withSetup("palette", [128, 128, 4], "ready(g)", { more, choice: CLASSIC });
  const device = openVirtual(id);
  expect([...glance(device)[1]]).toEqual(expect.arrayContaining([0xff00cc00, 0xff0000e8]));
  expect(buildOf(id).target.display.colours).toBe("16-bit");

  device.board.lcd.flip = () => (device.board.epoch += 1.5);
  device.launch();
  expect(device.ask("global.adderFault")).toMatch(/too slow to play, at 1500 ms a move/);
});
