// Rewrites a device's stack trace with places in the TypeScript.
//
// Espruino prints three lines for each frame: where it is, some of the code there, and a caret. For
// code in flash it gives a file and a column. For a function in RAM it gives only a column of its own
// tokenised copy, so that function is found by the code. Any byte of 10 in that copy starts a new line.
import { sourcesOf } from "./output/program-map";
import { expandTokens, tokenFor } from "./output/tokens";
import type { Piece } from "./output/writer";
import { readListing, type ListedFile, type ListedSpan, type Listing } from "./output/listing";

const FRAME = /^\s*at (?:.* \()?([\w.]*):(\d+):(\d+)\)?\s*$/;
/** As firmware before 2v27 prints it. */
const OLDER_FRAME =
  /^\s*(?:at|in function .*called from) line (\d+) col (\d+)(?: in ([\w.]+))?\s*$/;
const CARET = /^\s*\^\s*$/;
/** An excerpt is some 60 characters around the column. This is more, on either side. */
const REACH = 120;

interface Frame {
  file: string;
  /** From 1. */
  line: number;
  /** In that line, from 0. */
  offset: number;
  excerpt?: string;
}

function frameIn(text: string): Frame | undefined {
  const [, file, line, column] = FRAME.exec(text) ?? [];
  const [, olderLine, olderColumn, olderFile = ""] = OLDER_FRAME.exec(text) ?? [];
  if (column) return { file, line: +line, offset: +column - 1 };
  return olderColumn ? { file: olderFile, line: +olderLine, offset: +olderColumn - 1 } : undefined;
}

const skeleton = (code: string) => expandTokens(code).replace(/[\s"]/g, "");

/** Espruino spaces and quotes its excerpt in its own way, so a run between strings is compared. */
function shows(code: string, excerpt: string): boolean {
  const runs = excerpt
    .replace(/^\.\.\.|\.\.\.$/g, "")
    .split('"')
    .map(skeleton);
  const longest = runs.reduce((best, run) => (run.length > best.length ? run : best));
  return skeleton(code).includes(longest);
}

/** The bytes of a piece in a function that Espruino has copied to RAM. A "?" stands for a token. */
function bytesInRam({ text }: Piece): string {
  if (tokenFor(text) || text === "0") return "?";
  if (/^\d+$/.test(text) && +text < 2 ** 15)
    return "?" + String.fromCharCode(...(+text < 2 ** 7 ? [+text] : [+text & 255, +text >> 8]));
  if (!text.startsWith('"')) return text;
  const characters = text
    .slice(1, -1)
    .replace(/\\x..|\\./g, (escape) => (escape === "\\x0a" ? "\n" : "?"));
  return "?" + String.fromCharCode(characters.length) + characters;
}

function pieceInRam(
  { pieces, text }: ListedFile,
  span: ListedSpan,
  { line, offset }: Frame,
): Piece | undefined {
  const own = pieces.filter(({ at }) => at >= span.body && at < span.end);
  // The copy leaves out a `return` at its start.
  if (expandTokens(own[0].text).trim() === "return") own.shift();
  let copied = "";
  return own.find((piece, index) => {
    const before = text[piece.at - 1];
    const isGap = index > 0 && piece.at > own[index - 1].at + own[index - 1].text.length;
    if (isGap && (before === ";" || "+-".includes(piece.text[0]))) copied += before;
    const lines = copied.split("\n");
    copied += bytesInRam(piece);
    return lines.length === line && lines.at(-1)!.length === offset;
  });
}

/** Squeezed code is expanded into RAM, and a function there is a plain copy of its body. */
function pieceInCopy(
  { pieces }: ListedFile,
  span: ListedSpan,
  { offset }: Frame,
): Piece | undefined {
  const own = pieces.filter(({ at }) => at >= span.body && at < span.end);
  if (expandTokens(own[0].text).trim() === "return") own.shift();
  return own.find(({ at }) => at === own[0].at + offset);
}

function findInRam(code: Listing, frame: Frame): Piece | undefined {
  const { excerpt } = frame;
  if (!excerpt) return undefined;
  const candidates = Object.values(code).flatMap((writer) =>
    writer.spans
      .filter((span) => span.inRam || writer.isSqueezed)
      .filter((span) => shows(writer.text.slice(span.body, span.end), excerpt))
      .map((span) => ({
        span,
        piece: (span.inRam ? pieceInRam : pieceInCopy)(writer, span, frame),
      })),
  );
  // A function's text holds that of each closure in it. An excerpt of the outer one would be longer.
  const length = ({ span }: { span: ListedSpan }) => span.end - span.body;
  return candidates.sort((a, b) => length(a) - length(b)).find(({ piece }) => piece)?.piece;
}

function findInFlash({ text, pieces }: ListedFile, { offset, excerpt }: Frame): Piece | undefined {
  const near = text.slice(Math.max(offset - REACH, 0), offset + REACH);
  if (offset >= text.length || (excerpt && !shows(near, excerpt))) return undefined;
  return pieces.findLast(({ at }) => at <= offset);
}

export interface Traced {
  text: string;
  /** How many frames were placed, and how many name a file of the build and do not fit it. */
  placed: number;
  misfits: number;
}

/** A frame that is not of this build stays as it is, as does every other line. */
export function traceWith(built: { listing: Uint8Array }, trace: string): Traced {
  const code = readListing(built.listing);
  const lines = trace.split("\n");
  const output: string[] = [];
  let [placed, misfits] = [0, 0];
  for (let index = 0; index < lines.length; index++) {
    const excerpt = CARET.test(lines[index + 2] ?? "") ? lines[index + 1].trim() : undefined;
    const found = frameIn(lines[index]);
    const frame = found && { ...found, excerpt };
    const writer = frame && Object.hasOwn(code, frame.file) && code[frame.file];
    const piece = writer
      ? findInFlash(writer, frame)
      : frame?.file === "" && findInRam(code, frame);
    if (!piece) {
      misfits += +!!writer;
      output.push(lines[index]);
      continue;
    }
    placed++;
    for (const { place, within } of sourcesOf(piece.place))
      output.push(within ? `    at ${within} (${place})` : `    at ${place}`);
    if (excerpt !== undefined) index += 2;
  }
  return { text: output.join("\n"), placed, misfits };
}

export const hasFrames = (trace: string): boolean => trace.split("\n").some(frameIn);
