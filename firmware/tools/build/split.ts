// Cuts the cold functions out of the minified program. They were minified and checked in place,
// so they agree with the rest on every name.
import { parse } from "acorn";
import type { ArrayExpression, CallExpression, Node } from "estree";
import { walk } from "estree-walker";
import { APP_NAME, COLD_NAME } from "../firmware";
import { FUNCTIONS_MARK, OFFSETS_MARK } from "./passes/page";

/** From this column of a file on, the text is that of the whole program from column `from`. */
export type Origin = [column: number, from: number];

export interface Split {
  texts: Record<string, string>;
  origins: Record<string, Origin[]>;
}

export function splitProgram(code: string): Split {
  let call: CallExpression | undefined;
  let table: Node | undefined;
  walk(parse(code, { ecmaVersion: 5, ranges: true }) as unknown as Node, {
    enter(node, parent) {
      if (node.type === "Identifier" && node.name === FUNCTIONS_MARK)
        call = parent as CallExpression;
      if (node.type === "Identifier" && node.name === OFFSETS_MARK) table = node;
    },
  });
  if (!call || !table) return { texts: { [APP_NAME]: code }, origins: { [APP_NAME]: [[0, 0]] } };

  const textOf = (node: Node) => code.slice(...node.range!);
  const [source, functions] = call.arguments;
  let cold = "";
  const coldOrigins = ((functions as ArrayExpression).elements as Node[]).map((node): Origin => {
    const column = cold.length;
    cold += `(${textOf(node)});`;
    return [column, node.range![0] - 1];
  });

  const edits: [Node, string][] = [
    [call, `eval(${textOf(source)})`],
    [table, `[${[...coldOrigins.map(([column]) => column), cold.length].join()}]`],
  ];
  let app = "";
  const appOrigins: Origin[] = [[0, 0]];
  for (const [{ range }, text] of edits.sort(([a], [b]) => a.range![0] - b.range![0])) {
    app += code.slice(appOrigins.at(-1)![1], range![0]) + text;
    appOrigins.push([app.length, range![1]]);
  }
  app += code.slice(appOrigins.at(-1)![1]);
  return {
    texts: { [COLD_NAME]: cold, [APP_NAME]: app },
    origins: { [COLD_NAME]: coldOrigins, [APP_NAME]: appOrigins },
  };
}
