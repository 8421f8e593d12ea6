// Every command that writes, cut at each of its writes and then run again.
import { expect } from "vitest";
import { greet, whileStopped } from "../../firmware/flasher/device";
import { install } from "../../firmware/flasher/install";
import { PACKET_MS, PACKET_START } from "../../firmware/flasher/packets";
import { writeSaves } from "../../firmware/flasher/saves";
import { uninstall } from "../../firmware/flasher/uninstall";
import { fromBinary, toBinary } from "../../firmware/formats/bytes";
import { BOOT_NAME, BOOT_PROGRAM, INFO_NAME } from "../../firmware/formats/storage";
import { emulatedPeer, virtualPeer, wireTo } from "../support/loopback";
import { scenario } from "../support/scenario";

/** Each takes three packets. The flasher does not look into a file, so a few short ones will do. */
const code = (mark) => fromBinary(`/*${mark.repeat(1500)}*/`);

function firmwareOf({ target }, version) {
  const starter =
    target.start === "boot"
      ? { [BOOT_NAME]: fromBinary(BOOT_PROGRAM) }
      : { [INFO_NAME]: fromBinary("{}") };
  const files = {
    "adder.font": code("f"),
    "adder.cold": code(version),
    "adder.app.js": code(version),
    ...starter,
  };
  return { target, files, map: "" };
}

const isOurs = (name) => /^(adder\.|\.boot(cde|rst))/.test(name);
const namesOn = (device) => device.ask('require("Storage").list()').filter(isOurs).sort();
const textOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, toBinary(bytes)]));
const filesOn = (device) =>
  textOf(Object.fromEntries(namesOn(device).map((name) => [name, device.read(name)])));

function putOnly(device, files) {
  device.leave();
  for (const name of namesOn(device)) device.ask(`require("Storage").erase("${name}")`);
  for (const [name, text] of Object.entries(files)) device.write(name, fromBinary(text));
}

async function connect(device, cuts?) {
  // A device that has had half of a packet hears nothing else until it has given that up.
  device.run(PACKET_MS + 100);
  return greet(wireTo(device.board ? virtualPeer(device.board) : emulatedPeer(device), cuts));
}

/** Calls `afterCut` with the files after each cut, and expects a second try to leave what an uncut one does. */
async function cutEverywhere(device, before, command, afterCut = (_files) => {}) {
  const original = (device.leave(), filesOn(device));
  putOnly(device, before);
  let writes = 0;
  const isWrite = (line) => line.startsWith(PACKET_START) || line.includes(".erase(");
  await command(await connect(device, (line) => ((writes += +isWrite(line)), false)));
  const after = (device.leave(), filesOn(device));
  expect(writes).toBeGreaterThan(3);

  for (let cut = 0; cut < writes; cut++) {
    putOnly(device, before);
    let left = cut;
    await expect(
      command(await connect(device, (line) => isWrite(line) && !left--)),
    ).rejects.toThrow("was cut");
    // Half of a line is still in the console, until the next try clears it.
    const second = await connect(device);
    afterCut(filesOn(device));
    await command(second);
    device.leave();
    expect(filesOn(device), `cut at write ${cut}`).toEqual(after);
  }
  putOnly(device, original);
  return after;
}

const copies = new Map();
const events = {
  announce() {},
  progress() {},
  keep: (name, bytes) => (copies.set(name, bytes), name),
};
const findCopy = ({ place }) => copies.get(place);
const PRIOR = { ".bootcde": toBinary(code("b")), ".bootrst": toBinary(code("r")) };

scenario(
  "a flash that changes some files leaves a whole game on offer, or none",
  ["banglejs2", "pixljs"],
  async (device) => {
    const [old, fresh] = ["1", "2"].map((version) => firmwareOf(device, version));
    const after = await cutEverywhere(
      device,
      textOf(old.files),
      (link) => install(link, fresh, events),
      (files) => {
        if (files[INFO_NAME] || files[BOOT_NAME])
          expect([textOf(old.files), textOf(fresh.files)]).toContainEqual(files);
      },
    );
    expect(after).toEqual(textOf(fresh.files));
  },
);

scenario(
  "a flash over boot programs never loses the note of one that it has erased",
  ["pixljs"],
  async (device) => {
    const after = await cutEverywhere(device, PRIOR, (link) =>
      install(link, firmwareOf(device, "1"), events),
    );
    expect(JSON.parse(after["adder.prior"]).programs.map(({ name }) => name)).toEqual(
      Object.keys(PRIOR),
    );
  },
);

scenario("uninstalling puts the boot programs back", ["pixljs"], async (device) => {
  const original = (device.leave(), filesOn(device));
  putOnly(device, PRIOR);
  await install(await connect(device), firmwareOf(device, "1"), events);
  const installed = (device.leave(), filesOn(device));
  const after = await cutEverywhere(device, installed, async (link) => {
    const { restored } = await uninstall(link, { saves: true, findCopy });
    expect(restored).toEqual(Object.keys(PRIOR));
  });
  expect(after).toEqual(PRIOR);
  putOnly(device, original);
});

scenario("restoring leaves the backup's saves and no other", ["banglejs2"], async (device) => {
  const backup = { "adder.save0": fromBinary("n".repeat(2500)) };
  const before = { "adder.save0": "old", "adder.save1": "older" };
  const after = await cutEverywhere(device, before, (link) =>
    whileStopped(link, () => writeSaves(link, backup)),
  );
  expect(after).toEqual(textOf(backup));
});
