// Runs a call of the top level at build time, if its result can depend on nothing but the source.
// So a table may be written for its reader, and packed by an ordinary function that never ships.
import { runInNewContext } from "node:vm";
import type { Survey } from "../analysis/survey";
import { isTable } from "../analysis/tables";
import { valueOf } from "../analysis/usage";
import { nameVariables } from "../output/names";
import { Printer } from "../output/statements";
import { block, literal, returning } from "../tree";
import type { Call, Declare, Expression, Func, Node, Variable } from "../tree";
import { contains, mentionsIn } from "../walk";

/** A call that has not ended by now is left for the device to run. */
const PATIENCE_MS = 2000;

/** What the mends use to read a number. */
const PURE = ["NaN", "Number", "parseFloat"];

const isOfDevice = (node: Node) => node.kind === "global" && !PURE.includes(node.name);

export function precompute(func: Func, survey: Survey): void {
  if (func !== survey.root) return;
  survey.rewrite(func, (node) => {
    const needed = node.kind === "call" && declarationsFor(node, func);
    return needed ? run(node, needed) : undefined;
  });
}

function isConstant(variable: Variable): boolean {
  const value = valueOf(variable);
  if (value?.kind === "function") return !value.compared;
  return value?.kind === "literal" || isTable(value);
}

/** All that a call needs of the program, in order, unless some of that may change or is the device's. */
function declarationsFor(call: Call, program: Func): Declare[] | undefined {
  const needed = new Set<Node>([call]);
  for (const part of needed) {
    if (contains(part, isOfDevice)) return undefined;
    for (const variable of mentionsIn(part).filter(({ owner }) => owner === program)) {
      if (!isConstant(variable)) return undefined;
      needed.add(variable.declaration!);
    }
  }
  const inOrder = program.body.statements.filter((node): node is Declare => needed.has(node));
  return inOrder.length === needed.size - 1 ? inOrder : undefined;
}

const isPlain = (value: unknown): value is string | number | boolean =>
  typeof value === "string"
    ? [...value].every((character) => character < "\x80")
    : typeof value === "boolean" || (Number.isSafeInteger(value) && !Object.is(value, -0));

/** The result, if it is a plain value or a list of them, and is shorter than the code that makes it. */
function run(call: Call, needed: Declare[]): Expression | undefined {
  const { place } = call;
  const body = block([...needed, returning(call)], place);
  const whole: Func = { kind: "function", name: "", params: [], body, place };
  const out = new Printer(nameVariables(whole, { functions: [] }), new Map(), false, place);
  out.func(whole);
  let result: unknown;
  try {
    result = runInNewContext(`(${out.text})()`, {}, { timeout: PATIENCE_MS });
  } catch {
    return undefined;
  }
  const items = Array.isArray(result) ? Array.from(result as unknown[]) : [result];
  // A match of a regular expression is a list with fields of its own.
  if (Array.isArray(result) && Object.keys(result).length > items.length) return undefined;
  if (!items.every(isPlain) || JSON.stringify(result).length > out.text.length) return undefined;
  const literals = items.map((item) => literal(item, place));
  if (!Array.isArray(result)) return literals[0];
  return { kind: "array", items: literals, frozen: call.frozen, place };
}
