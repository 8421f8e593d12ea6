// Levels and replays as links. They travel in the fragment, which no server sees.
import { base64ToUint8Array, stringToBase64 } from "uint8array-extras";
import { UserError } from "./errors";
import { textOf } from "./text";

const LINK_CHARACTERS = 32 * 1024;

export interface Shared {
  kind: "level" | "replay";
  /** The file's text, which states its own version. */
  text: string;
}

const TOO_LONG = `a link may be at most ${LINK_CHARACTERS} characters`;

export function toFragment({ kind, text }: Shared): string {
  const fragment = `#${kind}=${stringToBase64(text, { urlSafe: true })}`;
  if (fragment.length > LINK_CHARACTERS) throw new UserError(`${TOO_LONG}. Share the file instead`);
  return fragment;
}

/** Undefined for a fragment that shares nothing. */
export function fromFragment(fragment: string): Shared | undefined {
  const kind = /^#(level|replay)=/.exec(fragment)?.[1] as Shared["kind"] | undefined;
  if (!kind) return undefined;
  if (fragment.length > LINK_CHARACTERS) throw new UserError(TOO_LONG);
  try {
    return { kind, text: textOf(base64ToUint8Array(fragment.slice(`#${kind}=`.length))) };
  } catch {
    throw new UserError("the link is damaged or cut short");
  }
}
