// The files of a program.
import { fromBinary, wordBytes } from "../../formats/bytes";
import { crc32 } from "../../formats/crc";
import { UserError } from "../../formats/errors";
import { APP_NAME, COLD_NAME, INDEX_NAME, type Files } from "../../formats/storage";
import { openFrom, takeOpening } from "../passes/opening";
import type { Pages } from "../passes/page";
import type { Func } from "../tree";
import { nameMembers, nameVariables } from "./names";
import { Printer } from "./statements";
import type { Writer } from "./writer";

/** The index holds 16-bit offsets. */
const MOST_PAGED_BYTES = 0xffff;

export interface Emitted {
  files: Files;
  /** The text of each file of code, by its name. */
  code: Record<string, Writer>;
}

export function emit(
  program: Func,
  pages: Pages,
  fixedNames: Set<string>,
  tokenise: boolean,
): Emitted {
  const variables = nameVariables(program, pages);
  const members = nameMembers([program, ...pages.functions], fixedNames);
  const app = new Printer(variables, members, false, program.place);
  function printProgram(): void {
    // One function holds the whole program, so that none of its names can replace one of Espruino's.
    app.put("(");
    app.func(program);
    app.put(")", "(", ")", ";");
  }
  if (!pages.loader) {
    printProgram();
    return { files: { [APP_NAME]: fromBinary(app.text) }, code: { [APP_NAME]: app } };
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
  if (cold.text.length > MOST_PAGED_BYTES)
    throw new UserError(
      `The paged code is ${cold.text.length} bytes. The most is ${MOST_PAGED_BYTES}.`,
    );
  // The check at launch reads only the end of the file.
  cold.add(`//${crc32(fromBinary(cold.text)).toString(16).padStart(8, "0")}`);
  return {
    files: {
      [COLD_NAME]: fromBinary(cold.text),
      [INDEX_NAME]: Uint8Array.from(offsets.flatMap(wordBytes)),
      [APP_NAME]: fromBinary(app.text),
    },
    code: { [APP_NAME]: app, [COLD_NAME]: cold },
  };
}
