// A device's console over Bluetooth, whichever driver carries it.
import { pacedWire, type Link } from "./wire";

export const UART = {
  service: "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
  write: "6e400002-b5a3-f393-e0a9-e50e24dcca9e",
  notify: "6e400003-b5a3-f393-e0a9-e50e24dcca9e",
};

/** A device need not advertise its service, so it is also known by how its name starts. */
export const NAME_PREFIXES = [
  ..."Bangle.js Pixl.js Puck.js Jolt.js MDBT42Q Espruino Micro:bit".split(" "),
  ..."Badge Thingy RuuviTag iTracker Smartibot".split(" "),
];

/** What every link carries in one write. */
const LEAST_PIECE_BYTES = 20;

/**
 * `send` must wait for the device to acknowledge the write. Not every driver tells how much one may hold,
 * but the link takes as much as it has been seen to bring.
 */
export function bluetoothWire(send: Link["send"], close: Link["close"]) {
  const { wire, receive } = pacedWire({ send, close, pieceBytes: LEAST_PIECE_BYTES });
  function notified(bytes: Uint8Array): void {
    wire.pieceBytes = Math.max(wire.pieceBytes!, bytes.length);
    receive(bytes);
  }
  return { wire, notified };
}
