import { parse } from "acorn";
import type { ArrayExpression, FunctionDeclaration, Node, Program } from "estree";
import { COLD_NAME, INDEX_NAME } from "../../firmware";
import {
  allFunctions,
  directiveOf,
  eachName,
  identifier,
  reachable,
  rewrite,
  topFunctions,
} from "./tree";

export const LOADER_NAME = "cold$";
/** A stand-in that survives minifying, for split.ts to fill in. */
export const FUNCTIONS_MARK = "COLD_FUNCTIONS";

// Both files are read in place, in flash.
const LOADER = `
var cold$source = ESPRUINO_REQUIRE("Storage").read("${COLD_NAME}");
var cold$offsets = new Uint16Array(ESPRUINO_REQUIRE("Storage").readArrayBuffer("${INDEX_NAME}"));
function ${LOADER_NAME}(index$) {
  return ${FUNCTIONS_MARK}(cold$source.substring(cold$offsets[index$], cold$offsets[index$ + 1]), []);
}`;

/**
 * A defined function takes some seven blocks of RAM, even with its body left in flash, and its text
 * is scanned twice at launch. So the functions that a tick does not need go into a file of their
 * own, and each is defined only for the moment of its use: `f(x)` becomes `cold$(3)(x)`.
 *
 * What stays is whatever a "ram" or "warm" function reaches without entering a "cold" or "lazy" one.
 */
export function pageColdFunctions(program: Program): void {
  const functions = topFunctions(program);
  const marked = (node: FunctionDeclaration, ...directives: string[]) =>
    directives.includes(directiveOf(node) ?? "");
  const roots = allFunctions(program).filter((node) => marked(node, "ram", "warm"));
  const resident = reachable(functions, roots, (node) => marked(node, "cold", "lazy"));
  // Each use of a paged function makes a new one, which removeListener would not recognise.
  eachName(program, ({ name }, parent) => removesListener(parent) && resident.add(name));
  const cold = [...functions.values()].filter((node) => !resident.has(node.id.name));
  if (!cold.length) return;

  const loader = parse(LOADER, { ecmaVersion: 5 }) as unknown as Program;
  const paged: ArrayExpression = {
    type: "ArrayExpression",
    elements: cold.map((node) => ({ ...node, type: "FunctionExpression", id: null })),
  };
  rewrite(loader, (node) => (node.type === "ArrayExpression" ? paged : undefined));
  program.body = [
    ...loader.body,
    ...program.body.filter((node) => !cold.includes(node as FunctionDeclaration)),
  ];
  const indexes = new Map(cold.map((node, index) => [node.id.name, index]));
  rewrite(program, (node) => {
    if (node.type !== "Identifier" || !indexes.has(node.name)) return undefined;
    const index = { type: "Literal", value: indexes.get(node.name)! } as const;
    return {
      type: "CallExpression",
      callee: { ...identifier(LOADER_NAME), loc: node.loc },
      arguments: [index],
      optional: false,
    };
  });
}

function removesListener(node: Node): boolean {
  const method =
    node.type === "CallExpression" &&
    node.callee.type === "MemberExpression" &&
    node.callee.property;
  return !!method && method.type === "Identifier" && method.name === "removeListener";
}
