// Levels and replays as links. They travel in the fragment, which no server sees.
import { fromBase64, toBase64 } from "./bytes";
import { UserError } from "./errors";
import { decodeText } from "./text";

const LINK_CHARACTERS = 32 * 1024;

export interface Shared {
  kind: "level" | "replay";
  /** The file's text, which states its own version. */
  text: string;
}

const TOO_LONG = `a link may be at most ${LINK_CHARACTERS} characters`;

export function toFragment({ kind, text }: Shared): string {
  const encoded = toBase64(new TextEncoder().encode(text))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const fragment = `#${kind}=${encoded}`;
  if (fragment.length > LINK_CHARACTERS) throw new UserError(`${TOO_LONG}. Share the file instead`);
  return fragment;
}

/** Undefined for a fragment that shares nothing. */
export function fromFragment(fragment: string): Shared | undefined {
  const kind = /^#(level|replay)=/.exec(fragment)?.[1] as Shared["kind"] | undefined;
  if (!kind) return undefined;
  if (fragment.length > LINK_CHARACTERS) throw new UserError(TOO_LONG);
  try {
    return {
      kind,
      text: decodeText(
        fromBase64(
          fragment
            .slice(kind.length + 2)
            .replaceAll("-", "+")
            .replaceAll("_", "/"),
        ),
      ),
    };
  } catch {
    throw new UserError("the link is damaged or cut short");
  }
}
