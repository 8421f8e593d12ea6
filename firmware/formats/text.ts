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
