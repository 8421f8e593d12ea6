// The files of a program.
import CRC32 from "crc-32";
import { openFrom, takeOpening } from "../passes/opening";
import type { FileNames, Pages } from "../passes/page";
import { global, type Func } from "../tree";
import { nameMembers, nameVariables } from "./names";
import { Printer } from "./statements";
import type { Writer } from "./writer";

/** Past this, the index holds 32-bit offsets. */
const MOST_IN_16_BITS = 0xffff;

export const bytesOf = ({ text }: Writer): Uint8Array =>
  new Uint8Array(Buffer.from(text, "latin1"));

export interface Emitted {
  /** By their names in Storage. */
  files: Record<string, Uint8Array>;
  /** The text of each file of code, by its name. */
  code: Record<string, Writer>;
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
  if (!pages.loader) {
    printProgram();
    return { files: { [names.program]: bytesOf(app) }, code: { [names.program]: app } };
  }

  const cold = new Printer(variables, members, tokenise, program.place);
  const offsets = [0];
  // The file is never run whole, so it needs no semicolons.
  for (const func of pages.functions) {
    cold.place = func.place;
    cold.put("(");
    if (func.table) cold.table(func);
    else cold.func(func);
    cold.put(")");
    offsets.push(cold.text.length);
  }
  const isWide = cold.text.length > MOST_IN_16_BITS;
  if (isWide) pages.words!.callee = global("Uint32Array", pages.words!.place);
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
      [names.index]: new Uint8Array((isWide ? Uint32Array : Uint16Array).from(offsets).buffer),
      [names.program]: bytesOf(app),
    },
    code: { [names.program]: app, [names.paged]: cold },
  };
}
