// A Pixl.js's 36 kB, with as many of the owner's levels as the flasher lets in.
import { expect, test } from "vitest";
import { readCampaign } from "../../../firmware/disk/level-files";
import { greet } from "../../../firmware/flasher/device";
import { install } from "../../../firmware/flasher/install";
import { parseLevel } from "../../../firmware/formats/level/parse";
import { SAVE_SLOTS, sizeOf } from "../../../firmware/formats/storage";
import { withLevels } from "../../../firmware/targets/firmware";
import { LEVELS_NAME } from "../../../src/engine/packed-levels";
import { buildOf, targetOf } from "../../support/built";
import { virtualPeer, wireTo } from "../../support/loopback";
import { releasedFiles } from "../../support/saves";
import { VirtualDevice } from "../../support/virtual-device";

/** Walls and gaps by turns take the most bytes. */
const LEVEL = parseLevel(
  [">" + ".".repeat(41), ...Array(9).fill("#.".repeat(21) + "\n" + ".".repeat(42))].join("\n"),
);
/** A game in that level, with a full log. */
const LARGEST_SAVE = 316 + 43 * 21 + 1024;
const EVENTS = { announce() {}, progress() {}, keep: () => "" };

/** By how many of them there are. */
const packed = [];
function withOwn(built, count) {
  packed[count] ??= withLevels(built, readCampaign(), Array(count).fill(LEVEL)).files[LEVELS_NAME];
  return { ...built, files: { ...built.files, [LEVELS_NAME]: packed[count] } };
}
const flash = async ({ board }, firmware) =>
  install(await greet(wireTo(virtualPeer(board))), firmware, EVENTS);

/** A build that takes so many bytes, as another release's might. */
function padded(size) {
  const built = buildOf("pixljs");
  const padding = new Uint8Array(size - sizeOf(built.files)).fill(1);
  return { ...built, files: { "adder.tiles9": padding, ...built.files } };
}

/** Flashes more and more levels until one more is refused. Gives the device, and how many it holds. */
async function filled(built) {
  const device = new VirtualDevice(targetOf("pixljs"), {});
  let count = 0;
  for (const step of [16, 8, 4, 2, 1])
    await flash(device, withOwn(built, count + step)).then(
      () => (count += step),
      (error) => expect(error.message).toMatch(/room for its saves/),
    );
  expect(count).toBeLessThan(31);
  return [device, count];
}

function playAndSave(device, ticks) {
  device.launch();
  device.start("maze", { level: 13 });
  device.turn("right");
  device.ticks(ticks);
  device.pauseButton();
  device.launch();
  return device.state().tick;
}

test("the virtual Pixl.js has no more Storage than the real one", () => {
  expect(new VirtualDevice(targetOf("pixljs"), {}).board.storage.capacity).toBe(36 * 1024);
});

test.each([
  ["the usual build", buildOf("pixljs")],
  ["a build that leaves only the 512 bytes that it must", padded(30 * 1024 - 512)],
])("with %s, levels are refused unless the largest saves fit beside them", async (_name, built) => {
  const [device, count] = await filled(built);
  expect(count).toBeGreaterThan(0);
  for (const slot of SAVE_SLOTS) device.write(slot, new Uint8Array(LARGEST_SAVE));
  expect([playAndSave(device, 3), playAndSave(device, 5), device.errors()]).toEqual([3, 5, []]);
});

test("ten levels like the campaign's fit, since their games are smaller", async () => {
  const device = new VirtualDevice(targetOf("pixljs"), {});
  await flash(device, withLevels(buildOf("pixljs"), readCampaign(), readCampaign().slice(2)));
  expect([playAndSave(device, 1), playAndSave(device, 2), device.errors()]).toEqual([1, 2, []]);
});

test("one that holds the last release is upgraded, keeps its levels and its game, and saves", async () => {
  const device = new VirtualDevice(targetOf("pixljs"), {});
  const levels = withOwn(buildOf("pixljs"), 2).files[LEVELS_NAME];
  const old = { "adder.cold": new Uint8Array(28_000), [LEVELS_NAME]: levels };
  for (const [name, bytes] of Object.entries({ ...old, ...releasedFiles("saves-v1") }))
    device.write(name, bytes);
  await flash(device, withOwn(buildOf("pixljs"), 2));
  device.run(100);
  expect([device.read(LEVELS_NAME), device.state().mode]).toEqual([levels, "hunt"]);
  expect([playAndSave(device, 6), device.errors()]).toEqual([6, []]);
});

test("a larger build that would leave a full one no room to save is refused, and it plays on", async () => {
  const [device, count] = await filled(buildOf("pixljs"));
  playAndSave(device, 3);
  const before = new Map(device.board.storage.files);
  await expect(flash(device, withOwn(padded(30 * 1024 + 256), count))).rejects.toThrow(
    /needs \d+ more bytes, with room for its saves. Nothing was written/,
  );
  expect(device.board.storage.files).toEqual(before);
  expect(playAndSave(device, 5)).toBe(5);
});
