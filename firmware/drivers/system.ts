import type { System } from "../../src/app/board";

export const system: System = {
  every: (action, period) => setInterval(action, period),
  soon: (action) => setTimeout(action, 0),
  cancel: (handle) => clearInterval(handle),
  now: getTime,
  read(name) {
    "cold";
    const buffer = require("Storage").readArrayBuffer(name);
    return buffer && new Uint8Array(buffer);
  },
  write: (name, bytes) => require("Storage").write(name, bytes),
  crc: E.CRC32,
  publish(adder) {
    global.adder = adder;
  },
};
