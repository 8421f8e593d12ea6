// The one file for the Web IDE, typed at a device's console.
import { parse } from "acorn";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NOTE_NAME } from "../../firmware/flasher/boot-programs";
import { bundle } from "../../firmware/flasher/bundle";
import { greet } from "../../firmware/flasher/device";
import { uninstall } from "../../firmware/flasher/uninstall";
import { fromBinary } from "../../firmware/formats/bytes";
import { BOOT_NAME, PUZZLES_NAME, INFO_NAME } from "../../firmware/formats/storage";
import { readCampaign } from "../../firmware/disk/level-files";
import { packLevels, withOwnLevels } from "../../firmware/formats/level/pack";
import { parseLevel } from "../../firmware/formats/level/parse";
import { withLevels } from "../../firmware/targets/firmware";
import { LEVELS_NAME } from "../../src/engine/packed-levels";
import { runNode } from "../support/processes";
import { BOARDS, buildOf, builtFiles, targetOf } from "../support/built";
import { driven } from "../support/diy";
import { EmulatedDevice } from "../support/emulator";
import { emulatedPeer, scratch, virtualPeer, wireTo } from "../support/loopback";
import { RELEASED_BOOT } from "../support/saves";
import { emulatorTest, ON_EMULATOR } from "../support/scenario";
import { VirtualDevice } from "../support/virtual-device";

const ALL = [...BOARDS, ...(await driven("nokia"))];
const onEither = ON_EMULATOR ? emulatorTest : test;

async function blank(id) {
  const device = ON_EMULATOR ? await EmulatedDevice.fresh(id) : new VirtualDevice(targetOf(id), {});
  // So that the emulator's stand-ins for pins and screens are there.
  if (device.target.start === "boot") device.launch();
  return device;
}

/** Returns what the device says of it. */
function paste(device, id = device.target.id, spoil = (lines) => lines, own = []) {
  const peer = ON_EMULATOR ? emulatedPeer(device) : virtualPeer(device.board);
  // The emulator that stands in for a Pixl.js does not say that it is one.
  const text = bundle(withLevels(buildOf(id), readCampaign(), own)).replace(
    '["PIXLJS"]',
    '["PIXLJS","BANGLEJS"]',
  );
  let said = "";
  for (const line of spoil(text.split("\n"))) {
    peer.send(`${line}\n`);
    said += peer.poll();
  }
  device.run(2000);
  expect(said).not.toContain("Uncaught");
  return /^Adder (is|was).*/m.exec(said)?.[0];
}

test.skipIf(ON_EMULATOR).each(ALL)(
  "%s: it is ASCII, with one whole statement on each line",
  (id) => {
    const text = bundle(buildOf(id));
    expect(text).toMatch(/^([ -~]{1,1000}\n)+$/);
    for (const line of text.trimEnd().split("\n"))
      expect(parse(line, { ecmaVersion: 2020 }).body).toHaveLength(1);
  },
);

onEither.each(ALL)("%s: it installs exactly the build, which plays", async (id) => {
  const device = await blank(id);
  expect(paste(device)).toMatch(/^Adder is installed/);
  for (const [name, bytes] of Object.entries(builtFiles(id)))
    expect(device.read(name), name).toEqual(bytes);
  device.ask("global.Bangle&&Bangle.setLocked(false)");
  if (device.target.start !== "boot") device.launch();
  device.begin("classic");
  device.steer("down");
  expect([device.ticks(2).snakes[0].head, device.errors()]).toEqual([[5, 7], []]);
});

onEither.each(["banglejs1", "pixljs"])(
  "%s: pasted over a game in play, it keeps that game",
  async (id) => {
    const device = await blank(id);
    paste(device);
    device.launch();
    device.start("wrap", { speed: 1 });
    device.turn("up");
    device.ticks(3);
    expect(paste(device)).toMatch(/^Adder is installed/);
    device.launch();
    expect([device.state(), device.errors()]).toMatchObject([{ mode: "wrap", tick: 3 }, []]);
  },
);

onEither("with a line lost, it says so, and the launcher offers nothing", async () => {
  const device = await blank("banglejs2");
  const said = paste(device, "banglejs2", (lines) => lines.toSpliced(lines.length >> 1, 1));
  expect([said, device.read(INFO_NAME)]).toEqual([
    expect.stringMatching(/not installed.*arrived damaged/),
    undefined,
  ]);
});

onEither("on another kind of board it writes nothing", async () => {
  const device = await blank("banglejs2");
  expect(paste(device, "banglejs3")).toMatch(/not installed. This file is for a Bangle.js 3/);
  expect(Object.keys(builtFiles("banglejs3")).filter((name) => device.read(name))).toEqual([]);
});

onEither("it keeps an earlier boot program, which uninstalling puts back", async () => {
  const device = await blank("pixljs");
  device.write(BOOT_NAME, fromBinary("var mine=1"));
  expect(paste(device)).toMatch(/^Adder is installed/);
  const peer = ON_EMULATOR ? emulatedPeer(device) : virtualPeer(device.board);
  await uninstall(await greet(wireTo(peer)), { saves: true, findCopy: () => undefined });
  const left = device.ask('require("Storage").list()').filter((name) => name !== ".boot0");
  expect([left, device.read(BOOT_NAME)]).toEqual([[BOOT_NAME], fromBinary("var mine=1")]);
});

const [YARD, PATH, WIDE] = [
  "name: Yard\n\n>...",
  "name: Path\n\n>....",
  Array(21).fill(".".repeat(42)).with(0, ">".padEnd(42, ".")).join("\n"),
].map((text) => parseLevel(text));

onEither.each(["banglejs2", "pixljs"])(
  "%s: it keeps the levels on the device, once each",
  async (id) => {
    const device = await blank(id);
    device.write(LEVELS_NAME, packLevels(readCampaign().slice(0, 3), [YARD, PATH]));
    expect(paste(device, id, undefined, [PATH])).toMatch(/^Adder is installed/);
    expect(device.read(LEVELS_NAME)).toEqual(packLevels(readCampaign(), [PATH, YARD]));
  },
);

onEither.each(["banglejs2", "pixljs"])(
  "%s: it keeps the puzzles on the device, once each",
  async (id) => {
    const [one, other] = ["name: One\n>FH", "name: Other\n>F.H"].map((text) => parseLevel(text));
    const device = await blank(id);
    const built = builtFiles(id)[PUZZLES_NAME];
    device.write(PUZZLES_NAME, withOwnLevels(built, [one, other]));
    expect(paste(device, id, undefined, [other])).toMatch(/^Adder is installed/);
    const { length } = withOwnLevels(built, [other, one]);
    expect(device.read(PUZZLES_NAME).slice(0, length)).toEqual(withOwnLevels(built, [other, one]));
  },
);

onEither("it writes nothing if it could not keep a level", async () => {
  const device = await blank("pixljs");
  const levels = packLevels([], [WIDE]);
  device.write(LEVELS_NAME, levels);
  expect(paste(device)).toMatch(/not installed. A level on the device is too large/);
  expect([device.read(LEVELS_NAME), device.read(BOOT_NAME)]).toEqual([levels, undefined]);
});

/** Prints the longest line that the IDE's own code would send of a file. */
const IDE = `const say = console.log;
console.log = console.error = () => {};
require("espruino").init(() => {
  Espruino.Config.MINIFICATION_LEVEL = "ESPRIMA";
  Espruino.callProcessor("transformForEspruino", require("fs").readFileSync(process.argv[1], "latin1"), (code) => {
    say(Math.max(...code.split("\\n").map(({ length }) => length)));
    process.exit();
  });
});`;

test.skipIf(ON_EMULATOR)("the IDE's minifier leaves it in short lines", async () => {
  const path = join(scratch(), "adder.js");
  writeFileSync(path, bundle(buildOf("pixljs")));
  expect((await runNode(["-e", IDE, path], ".")).out).toMatch(/^\d{3}\n$/);
});

test.skipIf(ON_EMULATOR)(
  "a second install outlasts what a serial port loses while Storage compacts",
  async () => {
    const device = await blank("pixljs");
    const { board } = device;
    paste(device);
    // At 9600 baud, each compaction is as long as 2,000 characters. The port holds 1,000 of them.
    let [compactions, held, lost] = [0, 0, 0];
    board.storage.onCompacted = () => (compactions++, (held = 1000), (lost += 2000));
    for (const character of bundle(buildOf("pixljs")))
      if (held-- > 0 || !lost) board.type(character);
      else lost--;
    expect([compactions > 0, Object.fromEntries(board.storage.files)]).toMatchObject([
      true,
      builtFiles("pixljs"),
    ]);
  },
);

onEither(
  "pixljs: a release's own boot program is replaced, and no copy of it is kept",
  async () => {
    const device = await blank("pixljs");
    device.write(BOOT_NAME, fromBinary(RELEASED_BOOT));
    expect(paste(device)).toMatch(/^Adder is installed/);
    expect([device.read(BOOT_NAME), device.read(NOTE_NAME)]).toEqual([
      builtFiles("pixljs")[BOOT_NAME],
      undefined,
    ]);
  },
);
