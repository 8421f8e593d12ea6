export {
  base64ToUint8Array as fromBase64,
  uint8ArrayToBase64 as toBase64,
} from "uint8array-extras";

const MOST_ARGUMENTS = 4096;

/** Bytes as a string of the same character codes, and back. */
export function toBinary(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS)
    text += Reflect.apply(
      String.fromCharCode,
      undefined,
      bytes.subarray(at, Math.min(at + MOST_ARGUMENTS, bytes.length)),
    ) as string;
  return text;
}

export function fromBinary(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A 16-bit word as the device reads it: low byte first. */
export const wordBytes = (word: number): number[] => [word & 255, word >> 8];
