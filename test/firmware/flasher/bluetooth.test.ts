// The command's two Bluetooth drivers.
import { EventEmitter } from "node:events";
import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { UART } from "../../../firmware/flasher/bluetooth";
import { greet } from "../../../firmware/flasher/device";
import { openNoble } from "../../../firmware/flasher/node/noble";
import { findDevice } from "../../../firmware/flasher/node/scan";
import { HAS_DBUS, standInForBluez } from "../../support/bluez";
import { builtFiles } from "../../support/built";
import { adder } from "../../support/command";
import { blankBoard, scratch, virtualPeer } from "../../support/loopback";

const bluezTest = test.skipIf(!HAS_DBUS);

bluezTest("Linux flashes the only device that BlueZ lists, and lets go", async () => {
  const board = blankBoard("pixljs");
  const bluez = await standInForBluez(virtualPeer(board), ["Pixl.js ee00"]);
  expect(await adder(scratch(), "flash", "--port", "Pixl.js ee00")).toMatchObject({
    code: 0,
    error: "",
  });
  expect(Object.fromEntries(board.storage.files)).toEqual(builtFiles("pixljs"));
  expect(bluez).toEqual({ isConnected: false, stoppedScans: 1 });
});

bluezTest(
  "Linux finds the last device during another program's scan, and leaves that alone",
  async () => {
    const names = ["Kettle", "Puck.js ee01", "Renamed"];
    const bluez = await standInForBluez(virtualPeer(blankBoard("banglejs2")), names, true);
    const ran = await adder(scratch(), "flash", "--dry-run", "--port", "aa:bb:cc:dd:ee:02");
    expect([ran.out, bluez.stoppedScans]).toEqual([expect.stringContaining("Found BANGLEJS2"), 0]);
  },
);

test.skipIf(process.platform !== "linux")("Linux without BlueZ says so", async () => {
  vi.stubEnv("DBUS_SYSTEM_BUS_ADDRESS", `unix:path=${scratch()}/none`);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await adder(scratch(), "flash", "--port", "Pixl.js ee00")).error).toContain(
    "BlueZ is not running",
  );
});

test("the driver for macOS and Windows ships built for both", () => {
  expect(readdirSync("node_modules/@stoprocent/noble/prebuilds").join()).toMatch(
    /darwin.*arm64.*win32-x64/,
  );
});

test("a driver that cannot be loaded is named, and the device is not blamed", async () => {
  await expect(
    openNoble(() => Promise.reject(new Error("No native build was found\nat"))),
  ).rejects.toThrow(
    /@stoprocent\/noble cannot be loaded on this computer \(No native build was found\).*Install tab/,
  );
});

test("that driver finds a device that has no address, and waits for each write", async () => {
  const peer = virtualPeer(blankBoard("banglejs1"));
  const calls = [];
  const noting = (name) => async () => void calls.push(name);
  const notifier = Object.assign(new EventEmitter(), {
    uuid: UART.notify.replaceAll("-", ""),
    subscribeAsync: noting("subscribe"),
  });
  const writer = {
    uuid: UART.write.replaceAll("-", ""),
    async writeAsync(bytes, withoutResponse) {
      if (!withoutResponse) peer.send(bytes.toString("latin1"));
      notifier.emit("data", Buffer.from(peer.poll(), "latin1"));
    },
  };
  const watch = Object.assign(new EventEmitter(), {
    id: "0123abcd",
    address: "",
    advertisement: { localName: "Bangle.js abcd" },
    connectAsync: noting("connect"),
    disconnectAsync: noting("disconnect"),
    discoverSomeServicesAndCharacteristicsAsync: async () => ({
      characteristics: [notifier, writer],
    }),
  });
  const noble = Object.assign(new EventEmitter(), {
    waitForPoweredOnAsync: noting("power"),
    startScanningAsync: async () => noble.emit("discover", watch),
    stopScanningAsync: noting("end scan"),
    stop: noting("stop"),
  });
  const adapter = await openNoble(async () => noble);
  const wire = await adapter.open(await findDevice(adapter, "Bangle.js abcd", { seconds: 1 }));
  expect((await greet(wire)).model).toBe("BANGLEJS");
  await wire.close();
  expect(calls).toEqual(["power", "end scan", "connect", "subscribe", "disconnect", "stop"]);
});
