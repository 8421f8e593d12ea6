// A child process that holds the serial and Bluetooth drivers of the `espruino` package. Loaded into
// ours, that package would switch off TLS checks and replace globals. drivers.ts is the other end.
import { createRequire } from "node:module";

/**
 * @typedef {{ path: string, description?: string }} Port
 * @typedef {object} Driver
 * @property {string} name
 * @property {(found: (ports?: Port[], final?: boolean) => void) => void} getPorts
 * @property {(path: string, opened: (ok?: unknown) => void, data: (bytes: ArrayBuffer) => void, closed: () => void) => void} open
 * @property {(text: string, sent: () => void) => void} write
 * @property {() => void} close
 */

const SERIAL = "Node Serial";
const BLUETOOTH = /noble|node-ble|web bluetooth/i;
/** If the link has not ended by then, this process ends anyway. */
const CLOSING_MS = 3000;

/** @param {import("./messages").FromHost} message */
const tell = (message) => process.connected && process.send?.(message);

/** @type {Driver[]} */
let drivers = [];
/** @type {Map<string, Driver>} */
const finders = new Map();
/** @type {Driver | undefined} */
let current;

async function list() {
  const lists = drivers.map(
    (driver) =>
      /** @type {Promise<{ ports: Port[], final: boolean }>} */ (
        new Promise((done) =>
          driver.getPorts((ports = [], final = false) => {
            for (const { path } of ports) finders.set(path, driver);
            done({ ports, final });
          }),
        )
      ),
  );
  const found = await Promise.all(lists);
  const ports = found.flatMap(({ ports }) =>
    ports.map(({ path, description = "" }) => ({ path, description })),
  );
  tell({ kind: "ports", ports, scanning: found.some(({ final }) => !final) });
}

/** @param {string} path A port that has been listed, or else any name of a serial port. */
function open(path) {
  const driver = finders.get(path) ?? drivers.find(({ name }) => name === SERIAL);
  if (!driver) return tell({ kind: "failed", cause: "the serialport module is not installed" });
  return driver.open(
    path,
    (ok) => {
      current = ok ? driver : undefined;
      tell(ok ? { kind: "opened" } : { kind: "failed", cause: "it is out of reach or in use" });
    },
    (bytes) => tell({ kind: "data", bytes: new Uint8Array(bytes) }),
    () => process.exit(),
  );
}

/** BlueZ would keep a link up after this process has gone, and nothing else could then connect. */
function close() {
  if (!current) process.exit();
  setTimeout(() => process.exit(), CLOSING_MS);
  current.close();
  current = undefined;
}

/** @param {Extract<import("./messages").ToHost, { kind: "start" }>} wanted */
function start({ baudRate, bluetooth, name }) {
  createRequire(import.meta.url)("espruino").init(() => {
    const { Config, Core } = Reflect.get(globalThis, "Espruino");
    Config.BAUD_RATE = baudRate;
    Core.Utils.addRecognisedDeviceName(name);
    Core.Utils.addRecognisedDeviceAddress(name.toLowerCase());
    const all = /** @type {Driver[]} */ (Core.Serial.devices);
    drivers = all.filter(
      (driver) => driver.name === SERIAL || (bluetooth && BLUETOOTH.test(driver.name)),
    );
    tell({ kind: "started" });
  });
}

process.on("message", (/** @type {import("./messages").ToHost} */ message) => {
  if (message.kind === "start") start(message);
  else if (message.kind === "list") void list();
  else if (message.kind === "open") open(message.path);
  else current?.write(message.text, () => tell({ kind: "sent" }));
});
process.on("disconnect", close);
// The serial driver has no other way to report a port that will not open.
process.on("uncaughtException", (error) => tell({ kind: "failed", cause: error.message }));
