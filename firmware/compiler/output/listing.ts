// Each word of a program with its place in the source. It is large, so it is kept packed until it is needed.
import { deserialize, serialize } from "node:v8";
import type { Piece, Span, Writer } from "./writer";

export type ListedSpan = Omit<Span, "func">;

export interface ListedFile {
  text: string;
  isSqueezed: boolean;
  pieces: Piece[];
  spans: ListedSpan[];
}

/** By the names of the files. */
export type Listing = Record<string, ListedFile>;

export function packListing(code: Record<string, Writer>): Uint8Array {
  const files = Object.entries(code).map(([name, { text, stored, pieces, spans }]) => [
    name,
    {
      text,
      isSqueezed: stored < 1,
      pieces,
      spans: spans.map((span) => ({ ...span, func: undefined })),
    },
  ]);
  return serialize(Object.fromEntries(files));
}

export const readListing = (packed: Uint8Array): Listing => deserialize(packed) as Listing;
