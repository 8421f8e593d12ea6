import { ensureString } from "ensure-string";

/** What a file may hold that is no part of its text: byte-order marks, padding, and DOS's end-of-file mark. */
// eslint-disable-next-line no-control-regex
const MARKS = /^\ufeff+|\0|\x1a\0?$/g;

/** The text of a file, however it was saved. Every line ends in "\n". */
export function textOf(file: Uint8Array | string): string {
  return ensureString(file)
    .replace(MARKS, "")
    .replace(/\r{1,2}\n|\r/g, "\n");
}
