import CRC32 from "crc-32";

/** The same CRC-32 as Espruino's `E.CRC32`. */
export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}
