// Levels and replays as links. They travel in the fragment, which no server sees.
import { base64ToUint8Array, stringToBase64 } from "uint8array-extras";
import { fromBinary } from "./bytes";
import { crc32 } from "./crc";
import { UserError } from "./errors";
import { textOf } from "./text";

const LINK_CHARACTERS = 32 * 1024;

export interface Shared {
  kind: "level" | "replay";
  /** The file's text, which states its own version. */
  text: string;
}

const TOO_LONG = `a link may be at most ${LINK_CHARACTERS} characters`;

/** Version 2 starts with its number and a checksum of the rest. Version 1 is the rest alone. */
const VERSION = 2;
const sumOf = (data: string) => crc32(fromBinary(data)).toString(16).padStart(8, "0");
const DAMAGED = "the link is damaged or cut short";

export function toFragment({ kind, text }: Shared): string {
  const data = stringToBase64(text, { urlSafe: true });
  const fragment = `#${kind}=${VERSION}.${sumOf(data)}.${data}`;
  if (fragment.length > LINK_CHARACTERS) throw new UserError(`${TOO_LONG}. Share the file instead`);
  return fragment;
}

/** A chat program may take the punctuation that follows a link for a part of it. */
export const withoutPunctuation = (text: string): string =>
  text.replace(/(?:[^\w=%-]|%[\da-f]{2}){1,12}$/i, "");

/** Undefined for a fragment that shares nothing. */
export function fromFragment(fragment: string): Shared | undefined {
  const [, kind, whole] = /^#(level|replay)=(.*)/s.exec(fragment) ?? [];
  if (!kind) return undefined;
  if (fragment.length > LINK_CHARACTERS) throw new UserError(TOO_LONG);
  const rest = withoutPunctuation(whole);
  const [version, sum, data = ""] = rest.includes(".") ? rest.split(".") : ["1", undefined, rest];
  if (+version > VERSION) throw new UserError("the link is from a newer Adder");
  if (sum !== undefined && sum !== sumOf(data)) throw new UserError(DAMAGED);
  try {
    return { kind: kind as Shared["kind"], text: textOf(base64ToUint8Array(data)) };
  } catch {
    throw new UserError(DAMAGED);
  }
}
