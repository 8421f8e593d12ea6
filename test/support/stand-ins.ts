// Web Serial and Web Bluetooth for a browser that has no hardware, with their documented limits.
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import type { Peer } from "./loopback";

/** Runs in the page. `toPeer` sends text to the device, and `window.fromDevice` gets its answers. */
const STAND_INS = `
const UART = "6e40000%-b5a3-f393-e0a9-e50e24dcca9e";
const fail = (name, message) => { throw new DOMException(message, name); };
const needGesture = () => navigator.userActivation.isActive || fail("SecurityError", "Must be handling a user gesture");
const toText = (bytes) => String.fromCharCode(...new Uint8Array(bytes));
const packets = (text) => (text.match(new RegExp("[^]{1," + DEVICE.mtu + "}", "g")) ?? []).map((part) => Uint8Array.from(part, (c) => c.charCodeAt(0)));
window.linkOpen = false;

// Leaving the page is slow, so the writes of one task go together.
let unsent = "";
function toDevice(text) {
  if (!unsent) setTimeout(() => { toPeer(unsent); unsent = ""; });
  unsent += text;
}

const port = {
  async open({ baudRate }) {
    if (!(baudRate > 0)) throw new TypeError("baudRate is required");
    if (linkOpen) fail("InvalidStateError", "The port is already open");
    linkOpen = true;
    const renew = () => (port.readable = new ReadableStream({
      start(stream) {
        window.fromDevice = (text) => packets(text).forEach((packet) => stream.enqueue(packet));
        // It ends the stream, and leaves the port usable.
        window.lineError = () => (renew(), stream.error(new DOMException("Bad frame", "FramingError")));
      },
      cancel: () => { window.fromDevice = undefined; },
    }));
    renew();
    port.writable = new WritableStream({
      write: (bytes) => (baudRate === DEVICE.baud ? toDevice(toText(bytes)) : lineError()),
    });
  },
  async close() {
    if (port.readable.locked || port.writable.locked) throw new TypeError("Cannot close a port whose streams are locked");
    linkOpen = false;
  },
};

let busy = false;
async function operation(action) {
  if (!linkOpen) fail("NetworkError", "GATT Server is disconnected");
  if (busy) fail("NetworkError", "GATT operation already in progress");
  busy = true;
  try { return await action(); } finally { busy = false; }
}
const notifier = Object.assign(new EventTarget(), {
  startNotifications: () => operation(() => {
    window.fromDevice = (text) => packets(text).forEach((packet) => {
      notifier.value = new DataView(packet.buffer);
      notifier.dispatchEvent(new Event("characteristicvaluechanged"));
    });
  }),
});
window.writes = [];
const write = (bytes) => operation(() =>
  bytes.byteLength > DEVICE.mtu ? fail("NotSupportedError", "Longer than the MTU") : (writes.push(bytes.byteLength), toDevice(toText(bytes))));
const writer = {
  writeValue: write,
  // Of a burst that nothing acknowledges, the adapter keeps only the first few.
  writeValueWithoutResponse: async (bytes) => unsent.length < 4 * DEVICE.mtu && write(bytes),
};
const service = {
  getCharacteristic: (uuid) => operation(() =>
    ({ [UART.replace("%", 2)]: writer, [UART.replace("%", 3)]: notifier })[uuid] ?? fail("NotFoundError", "No such characteristic")),
};

const stand = (name, value) => Object.defineProperty(navigator, name, { value });
stand("serial", { requestPort: async () => (needGesture(), port) });
stand("bluetooth", {
  async requestDevice({ filters, optionalServices = [] }) {
    needGesture();
    // Espruino's service is not among those that it advertises.
    if (!filters.some(({ namePrefix }) => namePrefix && DEVICE.name.startsWith(namePrefix)))
      fail("NotFoundError", "User cancelled the requestDevice() chooser");
    const allowed = [...optionalServices, ...filters.flatMap((filter) => filter.services ?? [])];
    const gatt = {
      connect: async () => ((linkOpen = true), gatt),
      disconnect: () => { linkOpen = false; },
      getPrimaryService: (uuid) => operation(() =>
        uuid === UART.replace("%", 1) && allowed.includes(uuid) ? service : fail("SecurityError", "The service was not asked for")),
    };
    return Object.assign(new EventTarget(), { gatt });
  },
});`;

/** Call before the page loads. */
export async function plugIn(page: Page, peer: Peer, facts = {}): Promise<void> {
  const device = { name: "Bangle.js 1a2b", mtu: 128, baud: 9600, ...facts };
  const answer = () => {
    const text = peer.poll();
    if (text) void page.evaluate(`window.fromDevice?.(${JSON.stringify(text)})`).catch(() => {});
  };
  const timer = setInterval(answer, 5);
  onTestFinished(() => clearInterval(timer));
  await page.exposeFunction("toPeer", (text: string) => (peer.send(text), answer()));
  await page.addInitScript(`{const DEVICE = ${JSON.stringify(device)};${STAND_INS}}`);
}
