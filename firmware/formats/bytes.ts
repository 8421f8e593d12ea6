/** Bytes as a string of the same character codes, and back. */
export function toBinary(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function fromBinary(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** A 16-bit word as the device reads it: low byte first. */
export const wordBytes = (word: number): number[] => [word & 255, word >> 8];

export const toBase64 = (bytes: Uint8Array): string => btoa(toBinary(bytes));
export const fromBase64 = (text: string): Uint8Array => fromBinary(atob(text));
