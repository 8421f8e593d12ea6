// A board of the owner's own: its config, its setup file, and what flashing it checks.
import { parseLevel } from "../../../firmware/formats/level/parse";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SCREENS } from "../../../bin/support/starter";
import { readConfig } from "../../../firmware/disk/config-file";
import { readSetup } from "../../../firmware/disk/setup-file";
import { greet } from "../../../firmware/flasher/device";
import { install } from "../../../firmware/flasher/install";
import { parseConfig } from "../../../firmware/formats/config";
import { readWiring } from "../../../firmware/formats/diy";
import { BOOT_NAME, sizeOf } from "../../../firmware/formats/storage";
import { describeOmissions } from "../../../firmware/targets/contents";
import { diyTarget } from "../../../firmware/targets/diy";
import { tileSize } from "../../../src/view/fit";
import { botGame } from "../../support/bots";
import { buildOf, builtFiles, targetOf, clockedModes } from "../../support/built";
import { driven, withSetup } from "../../support/diy";
import { DIYS } from "../../support/wirings";
import { adder } from "../../support/command";
import { blankBoard, listen, scratch, virtualPeer, wireTo } from "../../support/loopback";
import { expectTrueScreen } from "../../support/monkey";
import { cue, playThrough } from "../../support/replays";
import { openVirtual } from "../../support/virtual";

const DRIVEN = await driven("oled", "strip", "nokia");
const { oled, nokia, colour } = DIYS;
const esp32 = (more) => ({
  board: "esp32",
  screen: { driver: "sh1106", scl: "D22", sda: "D21" },
  buttons: { left: "D4", right: "D5" },
  ...more,
});
const screen = (more, base = oled) => ({ ...base, screen: { ...base.screen, ...more } });
const buttons = (all) => ({ ...oled, buttons: all });

test.each([
  [
    screen({ driver: "ssd1309" }),
    /give a "driver", which is ssd1306, sh1106, .* or ili9341, or else a "setup"/,
  ],
  [screen({ sda: undefined }), /an SSD1306 on I2C needs sda/],
  [screen({ dc: "B1" }), /an SSD1306 on I2C has no dc/],
  [screen({ rst: undefined }, nokia), /a PCD8544 needs rst/],
  [screen({ height: 40 }), /an SSD1306 is 128 x 64, 128 x 32 or 64 x 48/],
  [screen({ address: 60.5 }), /diy.screen.address/],
  [screen({ scl: 'B6");evil("' }), /diy.screen.scl: expected a pin/],
  [screen({ sda: " b3" }), /diy.buttons.up: the pin B3 is used twice. It is also diy.screen.sda/],
  [{ ...oled, screen: { setup: "s.js", width: 400, height: 64, bpp: 1 } }, /diy.screen.width/],
  [{ ...oled, screen: { setup: "s.js", width: 96, height: 64, bpp: 24 } }, /8 or 16 bits/],
  [screen({ width: 240, height: 135 }, colour), /Give 135 x 240, with "rotate": 90/],
  [screen({ height: 32, rotate: 90 }), /no game fits a width of 32. Rotate it by 0 or 180/],
  [screen({ rotate: 45 }), /diy.screen.rotate: expected 0, 90, 180 or 270/],
  [screen({ sda: "B7" }, colour), /marked SDA on an SPI screen is its mosi/],
  [{ ...colour, buttons: oled.buttons }, /a joystick takes the place of the four ways/],
  [{ screen: oled.screen }, /give a "joystick", or a "setup" that sends presses/],
  [esp32({ buttons: { left: "D12", right: "D4" } }), /left: the pin D12 cannot be watched. Use D4/],
  [esp32({ buttons: { left: "D34", right: "D4" } }), /D34 has no pull resistor/],
  [esp32({ buttons: { left: "D4", right: { pin: "D5", closesTo: "power" } } }), /pulls up every/],
  [esp32({ buzzer: "D25" }), /diy.buzzer: the pin D25 is a DAC/],
  [esp32({ buzzer: "D7" }), /belongs to the ESP32's flash/],
  [esp32({ buzzer: "D36" }), /is only an input/],
  [esp32({ buttons: {}, joystick: { x: "D4", y: "D35" } }), /D4 cannot read a voltage/],
  [{ ...buttons({ left: "A5", right: "B5" }), board: "pico" }, /B5 cannot be watched with A5/],
  [buttons({ left: "B3" }), /give left and right, or/],
  [buttons({ left: "B3", right: "B4", up: "B5" }), /give left and right, or/],
  [buttons({ left: "B3", right: { pin: "BTN1", closesTo: "power" } }), /as the board defines it/],
  [buttons({ left: "B3", right: 4 }), /diy.buttons.right: expected a pin such as/],
])("a wrong config is refused by its key: %#", (diy, message) => {
  expect(() => parseConfig(JSON.stringify({ diy }))).toThrow(message);
});

test("an address may be written as a module is marked", () => {
  const addressOf = (address) => readWiring(screen({ address })).address;
  expect(["0x3C", "0x78", 61, "0x7a"].map(addressOf)).toEqual([0x3c, 0x3c, 0x3d, 0x3d]);
});

test("at every size of screen, Classic and Wrap fit, and make replays that can be read", () => {
  for (let width = 48; width <= 320; width += 4)
    for (const height of [32, ...Array.from({ length: 49 }, (_, i) => 48 + 4 * i)])
      for (const [bpp, budget] of [
        [1, 28],
        [16, 28],
        [16, 48],
      ]) {
        if (height === 32 && width < 84) continue;
        const diy = { ...oled, budget, screen: { setup: "s.js", width, height, bpp } };
        const { display, tooLarge } = diyTarget(diy, { puzzle: [parseLevel(">FH")] });
        const { columns, rows, bigColumns, bigRows } = display;
        const fits = [
          [20, 20],
          [columns, rows],
          [bigColumns, bigRows],
        ].every((size) => tileSize(display, ...size));
        const isFine = fits && rows >= 8 && bigColumns >= 10 && bigRows >= 6;
        expect(isFine && !tooLarge.includes("classic"), `${width} x ${height} x ${bpp}`).toBe(true);
      }
});

test("the build says what the screen is too small for", () => {
  expect(describeOmissions(targetOf("nokia")).join()).toMatch(/too small: maze, hunt, the duel's/);
  expect(describeOmissions(targetOf("oled")).join()).not.toMatch(/too small/);
});

test("a colour screen from a setup plays, and sheds what does not fit its budget", async () => {
  const id = await withSetup("large", [320, 240, 8], "ready(g)", { budget: 28 });
  expect(sizeOf(builtFiles(id))).toBeLessThanOrEqual(28 * 1024);
  expect(describeOmissions(targetOf(id)).join()).toMatch(/to fit 28 kB: quest, records, looks/);
  const device = openVirtual(id);
  for (const mode of clockedModes(device.target)) {
    playThrough(device, botGame(id, mode, 1));
    expect(expectTrueScreen(device), mode).toBe(true);
  }
  expect([new Set(device.pixels()).size > 3, device.errors()]).toEqual([true, []]);
});

test.each(DRIVEN)("%s: a plain move sends under a quarter of the screen's bytes", (id) => {
  const device = openVirtual(id);
  const { chip } = device.board.breadboard.screen;
  const player = cue(device, botGame(id, "classic", 100, { big: true, length: 25 }));
  player.step();
  const before = chip.bytesTaken;
  while (player.step());
  const { width, height } = device.target.display;
  expect((chip.bytesTaken - before) / device.state().tick).toBeLessThan((width * height) / 8 / 4);
});

test("a buzzer sounds a crash", () => {
  const notes = [];
  const device = openVirtual("oled", { senses: { beep: (_length, hertz) => notes.push(hertz) } });
  device.start("classic");
  device.turn("up");
  device.run(4000);
  expect(notes.length).toBeGreaterThan(1);
});

function folderOf(files) {
  const folder = scratch();
  mkdirSync(join(folder, "modules"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
const setupOf = (files, folder = folderOf(files)) => readSetup(join(folder, "s.js"), folder);

test("a setup brings the modules that it requires, each once and after its own", () => {
  const code = setupOf({
    "s.js":
      "\ufeff// require('Nothing')\r\nvar a = require('A')\r\nrequire('B'), require('Storage')\r\nready(a)",
    "modules/A.js": 'exports.b = require("B")',
    "modules/B.min.js": "exports.c = 1",
  });
  expect(code).toBe(
    'Modules.addCached("B",function(){exports.c=1;});Modules.addCached("A",function(){exports.b=require("B");});' +
      'var a=require("A");require("B"),require("Storage");ready(a);',
  );
});

test.each([
  [
    'ready(require("SH1106"))',
    /is missing. Download https:..www.espruino.com.modules.SH1106.js into .*modules/,
  ],
  ['ready(require("../secret"))', /Name a module as require/],
  ["ready(\n{)", /s.js, line 2: /],
  ["var g = 1", /must call ready\(graphics\)/],
])("a wrong setup is refused: %s", (code, message) => {
  expect(() => setupOf({ "s.js": code })).toThrow(message);
});

const events = { announce() {}, keep: (name) => name, progress() {} };
const flash = async (board) =>
  install(await greet(wireTo(virtualPeer(board))), buildOf("oled"), events);

test.each([
  ["global.B4=undefined", /no pin B4, which is diy.buttons.down. Nothing was written/],
  ["global.B4=global.B3", /The pin B3 is used twice: it is diy.buttons.up and diy.buttons.down/],
  ["process.memory=function(){return{total:1023}}", /1023 blocks of RAM, and Adder needs 2300/],
  ['process.env.BOARD="PICO_R1_3",global.A8=new Pin("A3")', /cannot watch both A3 and B3/],
  ['process.env.BOARD="ESP32"', /diy.buzzer: the pin A7 is not on an ESP32.* Nothing was written/],
  [
    'process.env.BOARD="PICO_R1_3",E.getConsole=function(){return"Serial1"}',
    /B6, which is diy.screen.scl, carries/,
  ],
  ['require("Storage").write("big",new Uint8Array(20000))', /Storage is full.* A lower "budget"/],
])("flashing refuses a board that cannot run it: %s", async (change, message) => {
  const board = blankBoard("oled");
  board.execute(change);
  await expect(flash(board)).rejects.toThrow(message);
  expect([...board.storage.files.keys()].filter((name) => name !== "big")).toEqual([]);
});

test("flashing says when the screen does not answer", async () => {
  const board = blankBoard("oled");
  board.breadboard.screen.isPowered = false;
  await expect(flash(board)).rejects.toThrow(/is installed, but .* The screen does not answer/);
});

test("the command flashes the configured board, keeps its boot program, and can flash it again", async () => {
  const cwd = folderOf({ "flash.config.json": JSON.stringify({ diy: oled }) });
  const board = blankBoard("oled");
  board.storage.write(BOOT_NAME, "var mine=1");
  const port = await listen(virtualPeer(board));
  const first = await adder(cwd, "flash", "--port", port);
  expect([first.error, first.out]).toEqual(["", expect.stringMatching(/Kept a copy[^]*power-on/)]);
  expect(board.adder.state().screen).toBe("menu");
  expect((await adder(cwd, "flash", "--port", port)).out).toContain(" 0 written");
  await adder(cwd, "uninstall", "--port", port);
  expect([...board.storage.files.keys(), board.storage.read(BOOT_NAME)]).toEqual([
    BOOT_NAME,
    "var mine=1",
  ]);
});

test.each(
  Object.keys(SCREENS).flatMap((name) => [
    [name, "pico"],
    [name, "esp32"],
  ]),
)("`adder init %s %s` writes a config that is read, and never over another", async (name, on) => {
  const cwd = folderOf({ "flash.config.json": readFileSync("flash.config.json") });
  expect((await adder(cwd, "init", name, on)).code).toBe(0);
  const { board, diy, baudRate } = readConfig(join(cwd, "flash.config.json"));
  expect([diy.board, diy.budget, baudRate]).toEqual(
    on === "pico" ? [on, 40, 9600] : [on, 128, 115200],
  );
  expect([board, diy.screen.driver ?? existsSync(diy.screen.setup)]).toEqual([
    "diy",
    name === "other" || name.split("-")[0],
  ]);
  expect((await adder(cwd, "init", name)).error).toMatch(/exists already/);
});

test("with an own board in the config, `adder build` builds only that", async () => {
  const cwd = folderOf({ "flash.config.json": JSON.stringify({ diy: oled }) });
  expect((await adder(cwd, "build")).out.match(/dist.\w+/g)).toEqual(["dist/diy"]);
});

test("without a config, the board diy points to `adder init`", async () => {
  expect((await adder(scratch(), "build", "--board", "diy")).error).toMatch(/adder init/);
});
