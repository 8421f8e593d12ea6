// Espruino's binary packets, each of which it acknowledges: see README_Protocol.md in its source.

export const enum Packet {
  /** Names a file and its size. */
  File = 0x6000,
  /** The next piece of that file. */
  Data = 0x8000,
}

export const PACKET_START = "\x10\x01";
export const TAKEN = "\x06";
export const REFUSED = "\x15";
/** The rest of a packet's head is its kind. */
export const LENGTH_MASK = 0x1fff;
/** The firmware refuses a packet that has taken this long, and reads the rest as typing. */
export const PACKET_MS = 5000;

export function packetOf(kind: Packet, contents: string): string {
  const head = kind | contents.length;
  return PACKET_START + String.fromCharCode(head >> 8, head & 255) + contents;
}
