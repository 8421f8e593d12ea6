// The one file for the Web IDE, typed at a device's console.
import { parse } from "acorn";
import { expect, test } from "vitest";
import { bundle } from "../../firmware/flasher/bundle";
import { greet } from "../../firmware/flasher/device";
import { uninstall } from "../../firmware/flasher/uninstall";
import { fromBinary } from "../../firmware/formats/bytes";
import { BOOT_NAME, INFO_NAME } from "../../firmware/formats/storage";
import { BOARDS, buildOf, builtFiles, targetOf } from "../support/built";
import { driven } from "../support/diy";
import { EmulatedDevice } from "../support/emulator";
import { emulatedPeer, virtualPeer, wireTo } from "../support/loopback";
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
function paste(device, id = device.target.id, spoil = (lines) => lines) {
  const peer = ON_EMULATOR ? emulatedPeer(device) : virtualPeer(device.board);
  // The emulator that stands in for a Pixl.js does not say that it is one.
  const text = bundle(buildOf(id)).replace('["PIXLJS"]', '["PIXLJS","BANGLEJS"]');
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
      expect(parse(line, { ecmaVersion: 5 }).body).toHaveLength(1);
  },
);

onEither.each(ALL)("%s: it installs exactly the build, which plays", async (id) => {
  const device = await blank(id);
  expect(paste(device)).toMatch(/^Adder is installed/);
  for (const [name, bytes] of Object.entries(builtFiles(id)))
    expect(device.read(name), name).toEqual(bytes);
  device.ask("global.Bangle&&Bangle.setLocked(false)");
  if (device.target.start !== "boot") device.launch();
  device.menu("select");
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
