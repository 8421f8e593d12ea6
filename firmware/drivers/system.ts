import type { System } from "../../src/app/board";

const MINUTES_A_DAY = 24 * 60;

export const system: System = {
  every: (action, period) => setInterval(action, period),
  after: (action, delay) => setTimeout(action, delay),
  soon: (action) => setTimeout(action, 0),
  cancel: (handle) => clearInterval(handle),
  now: getTime,
  today() {
    const now = new Date();
    return ((now.getTime() / 60000 - now.getTimezoneOffset()) / MINUTES_A_DAY) | 0;
  },
  read: (name) => require("Storage").read(name) || "",
  write: (name, piece, at, size) => require("Storage").write(name, piece, at, size),
  erase: (name) => require("Storage").erase(name),
  bufferOf: (text) => E.toArrayBuffer(text),
  crc: E.CRC32,
  publish(adder) {
    global.adder = adder;
  },
};
