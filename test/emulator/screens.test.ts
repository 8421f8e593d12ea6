// Adder's drivers on the real interpreter, read edge by edge from its pins, beside Espruino's own modules.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WIRED_BOARD_BLOCKS } from "../../firmware/targets/budgets";
import { featuresOf, modesOf } from "../../firmware/targets/contents";
import { peakOfChanges } from "../bench/ram";
import { botGame } from "../support/bots";
import { addDiy, builtFiles, targetOf } from "../support/built";
import { driven, glance, withSetup } from "../support/diy";
import { DIYS, EVERY_SCREEN } from "../support/wirings";
import { EmulatedDevice } from "../support/emulator";
import { EMULATOR } from "../support/emulator-folder";
import { scratch } from "../support/loopback";
import { cue, playThrough } from "../support/replays";
import { differing, emulatorTest } from "../support/scenario";
import { openVirtual } from "../support/virtual";

const DOCS = process.env.ESPRUINO_DOCS;

function tour(device, id) {
  const pictures = [device.pixels()];
  const look = (action) => (action(), pictures.push(device.pixels()));
  look(() => device.menu("down", "down", "down", "down"));
  look(() => device.start("classic", { big: 1 }));
  for (const mode of modesOf(device.target)) look(() => playThrough(device, botGame(id, mode, 4)));
  look(() => playThrough(device, botGame(id, "classic", 60, { big: true })));
  look(() => device.pauseButton());
  expect(device.errors()).toEqual([]);
  return pictures;
}

const expectSame = (some, others) =>
  expect(some.map((picture, index) => differing(picture, others[index]))).toEqual(
    some.map(() => 0),
  );

/** The mean, over ticks that eat nothing. */
function bytesAMove(device, id) {
  const { chip } = device.session.rig.screen;
  const player = cue(device, botGame(id, "classic", 60, { big: true, length: 20 }));
  const moves = [];
  player.step();
  for (let more = true; more;) {
    const [before, { score, tick }] = [chip.bytesTaken, device.state()];
    more = player.step();
    const after = device.state();
    if (after.score === score && after.tick > tick) moves.push(chip.bytesTaken - before);
  }
  return moves.reduce((sum, bytes) => sum + bytes) / moves.length;
}

emulatorTest.each(["oled", "strip", "nokia"])(
  "%s: the driver's bytes give the simulator's picture",
  async (id) => {
    await driven(id);
    const device = await EmulatedDevice.open(id);
    expect(device.ask("global.adderFault")).toBe(null);
    expectSame(tour(device, id), tour(openVirtual(id), id));
    expect(peakOfChanges(device) + device.idle()).toBeLessThan(WIRED_BOARD_BLOCKS);
  },
);

/** The emulator has no timer for a pulse. */
const PULSE = "global.digitalPulse=function(pin,level){pin.write(level);pin.write(!level)};";
const SPI = `${PULSE}var bus=new SPI();bus.setup({sck:B13,mosi:B15});`;
const GO = "function(){ready(lcd)}";
const MODULES = [
  [
    "oled",
    "SSD1306",
    [128, 64, 1],
    `var bus=new I2C();bus.setup({scl:B6,sda:B7});var lcd=require("SSD1306").connect(bus,${GO})`,
  ],
  [
    "strip",
    "SSD1306",
    [128, 32, 1],
    `${SPI}var lcd=require("SSD1306").connectSPI(bus,B14,B1,${GO},{cs:B10,height:32})`,
  ],
  [
    "nokia",
    "PCD8544",
    [84, 48, 1],
    `${SPI}var lcd=require("PCD8544").connect(bus,B14,B10,B1,${GO})`,
  ],
];

test.skipIf(!EMULATOR || !DOCS).each(MODULES)(
  "%s: through Espruino's %s module by a setup, a game looks the same and sends over four times as much",
  async (id, name, size, code) => {
    await driven(id);
    const folder = scratch();
    cpSync(join(DOCS, `devices/${name}.js`), join(folder, `modules/${name}.js`));
    // The module takes room, and the menus are alike only if nothing is left out to make it.
    const choice = { modes: modesOf(targetOf(id)), features: featuresOf(targetOf(id)) };
    const options = { buttons: DIYS[id].buttons, folder, budget: 35, choice };
    const files = builtFiles(await withSetup(`${id}-module`, size, code, options));
    const [ours, theirs] = [await EmulatedDevice.open(id), await EmulatedDevice.open(id, files)];
    expectSame(tour(theirs, id), tour(ours, id));
    const [few, many] = [ours, theirs].map((device) => (device.launch(), bytesAMove(device, id)));
    console.log(`${id}: ${few.toFixed(0)} bytes a move, against the module's ${many.toFixed(0)}`);
    expect(few).toBeLessThan(many / 4);
  },
);

emulatorTest.each(EVERY_SCREEN)("%s gives the simulator's picture", async (id, diy) => {
  await addDiy(id, { diy, modes: ["classic"], features: [] });
  const [real, virtual] = [await EmulatedDevice.open(id), openVirtual(id)];
  expect(real.ask("global.adderFault")).toBe(null);
  expectSame(glance(real), glance(virtual));
  expect(real.errors()).toEqual([]);
});

const COLOUR_MODULES = [
  ["st7735", [128, 160], "connect({palette:[0,1],spi:bus,dc:B14,cs:B10,rst:B1,height:160})"],
  ["st7789", [135, 240], "connect(bus,B14,B10,B1)"],
  ["ili9341", [240, 320], "connect(bus,B14,B10,B1)"],
];

test.skipIf(!EMULATOR || !DOCS).each(COLOUR_MODULES)(
  "%s: each start-up command is one that Espruino's module sends too",
  async (driver, [width, height], connect) => {
    const screen = { ...DIYS.strip.screen, driver, width, height };
    await addDiy(driver, { diy: { ...DIYS.strip, screen }, modes: ["classic"], features: [] });
    const device = await EmulatedDevice.open(driver);
    const { chip } = device.session.rig.screen;
    const ours = chip.heard;
    device.write("module", readFileSync(join(DOCS, `devices/${driver.toUpperCase()}.js`)));
    device.idle();
    // The modules wait less than the data sheets ask, so all that they send is noted, heard or not.
    const theirs = [];
    chip.take = (byte, isData) => (isData ? theirs.at(-1).push(byte) : theirs.push([byte]));
    device.command(`${SPI}require("module").${connect}`);
    device.run(1000);
    // Inversion is off after a reset, and a command that takes no bytes ignores any.
    const isSent = (own) => theirs.some((each) => own.every((byte, at) => each[at] === byte));
    expect(ours.filter((own) => !isSent(own) && own[0] !== 0x20)).toEqual([]);
    expect(theirs.some(([code]) => code === 0x21)).toBe(ours.some(([code]) => code === 0x21));
    expect(ours.map(([code]) => code)).toEqual(expect.arrayContaining([0x11, 0x29, 0x36, 0x3a]));
  },
);

emulatorTest("a screen that does not answer is reported", async () => {
  await driven("oled");
  const device = await EmulatedDevice.open("oled");
  device.session.rig.screen.isPowered = false;
  device.launch();
  device.collect();
  expect(device.printed).toContain("Adder: The screen does not answer");
});

emulatorTest("a colour setup plays, and a setup that goes wrong says how", async () => {
  await driven("oled");
  const buffer = (bpp) => `ready(Graphics.createArrayBuffer(84,48,${bpp}))`;
  const code = `eval(require("Storage").read("case"));if(!global.Pin)ready()`;
  const files = builtFiles(
    await withSetup("cases", [84, 48, 8], code, { buttons: DIYS.oled.buttons }),
  );
  const device = await EmulatedDevice.open("oled", { ...files, case: Buffer.from(buffer(8)) });
  device.begin("classic");
  device.steer("down");
  expect([device.ticks(2).snakes[0].head, device.errors()]).toEqual([[5, 7], []]);
  const colours = `(function(s){new Uint8Array(g.buffer).forEach(function(c){s[c]=1});return Object.keys(s)})({})`;
  expect(device.ask(colours).length).toBeGreaterThan(2);

  const faultOf = (text) => {
    device.write("case", Buffer.from(text));
    device.launch();
    device.run(5000);
    return device.ask("global.adderFault");
  };
  expect([buffer(1), "ready()", "1", "nonsense()"].map(faultOf)).toEqual([
    "The setup gave 84 x 48 at 1 bpp, and the config says 84 x 48 at 8 bpp",
    "The setup gave no Graphics, and the config says 84 x 48 at 8 bpp",
    "The setup has not called ready(graphics)",
    expect.stringContaining("nonsense"),
  ]);
});
