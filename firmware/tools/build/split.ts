// Cuts the cold functions out of the minified program. They were minified and checked in place,
// so they agree with the rest on every name.
import { parse } from "acorn";
import type { ArrayExpression, CallExpression, Node } from "estree";
import { walk } from "estree-walker";
import { fromBinary, wordBytes } from "../bytes";
import { APP_NAME, COLD_NAME, INDEX_NAME, type Files } from "../firmware";
import { FUNCTIONS_MARK } from "./passes/page";

/** From this column of a file on, the text is that of the whole program from column `from`. */
export type Origin = [column: number, from: number];

export interface Split {
  files: Files;
  origins: Record<string, Origin[]>;
}

export function splitProgram(code: string): Split {
  let call: CallExpression | undefined;
  walk(parse(code, { ecmaVersion: 5, ranges: true }) as unknown as Node, {
    enter(node, parent) {
      if (node.type === "Identifier" && node.name === FUNCTIONS_MARK)
        call = parent as CallExpression;
    },
  });
  if (!call) return { files: { [APP_NAME]: fromBinary(code) }, origins: { [APP_NAME]: [[0, 0]] } };

  const textOf = (node: Node) => code.slice(...node.range!);
  const [source, functions] = call.arguments;
  let cold = "";
  const coldOrigins = ((functions as ArrayExpression).elements as Node[]).map((node): Origin => {
    const column = cold.length;
    // The file is never run whole, so it needs no semicolons between them.
    cold += `(${textOf(node)})`;
    return [column, node.range![0] - 1];
  });
  const offsets = [...coldOrigins.map(([column]) => column), cold.length];

  const [from, to] = call.range!;
  const start = `${code.slice(0, from)}eval(${textOf(source)})`;
  return {
    files: {
      [COLD_NAME]: fromBinary(cold),
      [INDEX_NAME]: Uint8Array.from(offsets.flatMap(wordBytes)),
      [APP_NAME]: fromBinary(start + code.slice(to)),
    },
    origins: {
      [COLD_NAME]: coldOrigins,
      [APP_NAME]: [
        [0, 0],
        [start.length, to],
      ],
    },
  };
}
