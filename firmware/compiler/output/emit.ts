// The files of a program.
import CRC32 from "crc-32";
import { openFrom, takeOpening } from "../passes/opening";
import type { FileNames } from "../passes/loader";
import type { Pages } from "../passes/page";
import { global, type Func } from "../tree";
import { nameMembers, nameVariables } from "./names";
import { squeeze } from "./squeeze";
import { Printer } from "./statements";
import type { Writer } from "./writer";

/** Past this, the index holds 32-bit offsets. */
const MOST_IN_16_BITS = 0xffff;

export const bytesOf = ({ text }: Writer): Uint8Array =>
  new Uint8Array(Buffer.from(text, "latin1"));

export interface Emitted {
  /** By their names in Storage. */
  files: Record<string, Uint8Array>;
  /** The text of each file of code, by its name. That of the index is its squeezed code, expanded. */
  code: Record<string, Writer>;
}

/** Returns where each starts, and where the last ends. The file is never run whole, so it needs no semicolons. */
function printPieces(printer: Printer, functions: Func[]): number[] {
  const offsets = [0];
  for (const func of functions) {
    printer.place = func.place;
    printer.put("(");
    if (func.table) printer.table(func);
    else printer.func(func);
    printer.put(")");
    offsets.push(printer.text.length);
  }
  return offsets;
}

/** The dictionary, the pieces, and a checksum, so that its end alone tells one such file from another. */
function squeezeAfter(start: number, rare: Writer, cuts: number[]) {
  const texts = cuts.slice(1).map((end, nth) => rare.text.slice(cuts[nth], end));
  const { dictionary, pieces } = squeeze(texts);
  const offsets = [start + dictionary.length];
  for (const piece of pieces) offsets.push(offsets.at(-1)! + piece.length);
  rare.stored = (offsets.at(-1)! - offsets[0]) / rare.text.length;
  // The whole file is read as words.
  const padding = new Array<number>(-offsets.at(-1)! & 3).fill(0);
  const sum = new Uint8Array(Int32Array.of(CRC32.bstr(rare.text)).buffer);
  return { offsets, bytes: [...dictionary, ...pieces.flat(), ...padding, ...sum] };
}

export function emit(
  program: Func,
  pages: Pages,
  /** Without them, every member keeps its name. */
  fixedNames: Set<string> | undefined,
  names: FileNames,
  tokenise: boolean,
): Emitted {
  const variables = nameVariables(program, pages);
  const roots = [program, ...pages.functions];
  const members = fixedNames ? nameMembers(roots, fixedNames) : new Map<string, string>();
  const app = new Printer(variables, members, false, program.place);
  function printProgram(): void {
    // One function holds the whole program, so that none of its names can replace one of Espruino's.
    app.put("(");
    app.func(program);
    app.put(")", "(", ")", ";");
  }
  if (!pages.loaders) {
    printProgram();
    return { files: { [names.program]: bytesOf(app) }, code: { [names.program]: app } };
  }

  const [cold, rare] = [0, 1].map(() => new Printer(variables, members, tokenise, program.place));
  const plain = pages.functions.slice(0, pages.functions.length - pages.squeezed!);
  const offsets = printPieces(cold, plain);
  const rareOffsets = printPieces(rare, pages.functions.slice(plain.length));
  const isWide = cold.text.length + rare.text.length > MOST_IN_16_BITS;
  const Words = isWide ? Uint32Array : Uint16Array;
  if (isWide) pages.words!.callee = global("Uint32Array", pages.words!.place);
  const tableBytes = Words.BYTES_PER_ELEMENT * (offsets.length + rareOffsets.length);
  pages.dictionary!.value = tableBytes;
  const tail = rare.text ? squeezeAfter(tableBytes, rare, rareOffsets) : { offsets: [], bytes: [] };
  const table = new Uint8Array(Words.from([...offsets, ...tail.offsets]).buffer);
  if (tokenise) {
    // So that a tool can still parse the file as a whole.
    cold.put(";");
    const start = cold.text.length;
    cold.statements(takeOpening(program, pages), true);
    const end = cold.text.length;
    cold.spans.push({ func: program, start, body: start, end, inRam: false });
    openFrom(program, pages, start, end);
  }
  printProgram();
  // So that its end alone tells one such file from another.
  cold.add(`//${(CRC32.bstr(cold.text) >>> 0).toString(16).padStart(8, "0")}`);
  return {
    files: {
      [names.paged]: bytesOf(cold),
      [names.index]: Uint8Array.from([...table, ...tail.bytes]),
      [names.program]: bytesOf(app),
    },
    code: { [names.program]: app, [names.paged]: cold, ...(rare.text && { [names.index]: rare }) },
  };
}
