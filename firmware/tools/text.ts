import { closest, distance } from "fastest-levenshtein";

/** Reads a text file however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  // Without a byte-order mark, UTF-16 gives itself away by the zero half of its first character.
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] && bytes[1] === 0))
    text = new TextDecoder("utf-16le").decode(bytes);
  else if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1]))
    text = new TextDecoder("utf-16be").decode(bytes);
  else {
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      text = new TextDecoder("windows-1252").decode(bytes);
    }
  }
  return cleanText(text);
}

/** Drops byte-order marks and DOS's end-of-file mark, and makes every line end "\n". */
export function cleanText(text: string): string {
  const unmarked = text.replace(/^\ufeff+/, "");
  return (unmarked.endsWith("\x1a") ? unmarked.slice(0, -1) : unmarked).replace(
    /\r{1,2}\n|\r/g,
    "\n",
  );
}

/** The end of a message about an unknown word: the nearest right one, or else all of them. */
export function suggest(word: string, known: readonly string[]): string {
  const typed = word.slice(0, 40).toLowerCase();
  const nearest = closest(typed, known);
  return distance(typed, nearest) <= 2
    ? `Did you mean "${nearest}"?`
    : `Use one of: ${known.join(", ")}.`;
}

/** A piece of a user's file, made safe and short for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? text.slice(0, 40) + "…" : text);
}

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
