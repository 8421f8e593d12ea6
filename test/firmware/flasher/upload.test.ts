// What crosses a Bluetooth link.
import { expect, test } from "vitest";
import { bluetoothWire } from "../../../firmware/flasher/bluetooth";
import { greet } from "../../../firmware/flasher/device";
import { install } from "../../../firmware/flasher/install";
import { timeLeft } from "../../../firmware/flasher/progress";
import { fromBinary, toBinary } from "../../../firmware/formats/bytes";
import { sizeOf } from "../../../firmware/formats/storage";
import { buildOf, builtFiles } from "../../support/built";
import { blankBoard } from "../../support/loopback";

/** Installs over a link that carries `mtu` bytes at once, and takes `writeMs` of the device's time for each. */
async function installOver(id, mtu, writeMs) {
  const board = blankBoard(id);
  const writes = [];
  const { wire, notified } = bluetoothWire(
    async (piece) => {
      expect(piece.length).toBeLessThanOrEqual(mtu);
      await new Promise(setImmediate);
      writes.push(piece.length);
      board.clock.run(writeMs);
      board.type(toBinary(piece));
      board.clock.run(1);
    },
    () => {},
  );
  board.onOutput = (text) => {
    for (let at = 0; at < text.length; at += mtu) notified(fromBinary(text.substr(at, mtu)));
  };
  const shares = [];
  const progress = ({ sent, total }) => shares.push(sent / total);
  await install(await greet(wire), buildOf(id), { announce() {}, keep: () => "", progress });
  expect(Object.fromEntries(board.storage.files)).toEqual(builtFiles(id));
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
  return writes;
}

test.each([
  ["banglejs2", 128],
  ["pixljs", 50],
  ["pixljs", 20],
])("%s goes in pieces of %i bytes, with at most a tenth of overhead", async (id, mtu) => {
  const writes = await installOver(id, mtu, 30);
  const most = 1.1 * sizeOf(builtFiles(id));
  expect(writes.reduce((sum, size) => sum + size)).toBeLessThan(most);
  expect(writes.length).toBeLessThan((1.05 * most) / mtu);
});

test("a link that is too slow for a whole packet gets smaller ones", () =>
  installOver("pixljs", 50, 400));

test("the time left comes from the pace so far", () => {
  const cases = [
    [10, 100, 500],
    [25, 100, 6000],
    [10, 100, 20_000],
    [100, 100, 9000],
  ];
  expect(cases.map((each) => timeLeft(...each))).toEqual([
    "",
    "about 20 seconds left",
    "about 3 minutes left",
    "",
  ]);
});
