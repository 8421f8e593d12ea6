import { generate } from "astring";
import type { Expression, FunctionDeclaration, Node, Program, Statement } from "estree";
import { allFunctions, countNames, directiveOf, eachName, identifier, reachable, rewrite, topFunctions } from "./tree";

/** Reaching a function means scanning the ones before it on its page. In unminified characters. */
const PAGE_SIZE = 3000;

/**
 * A defined function takes some seven blocks of RAM, even with its body left in flash. So those
 * that a tick does not need are gathered into pages, and defined only for the moment of use:
 *
 *     function page(n) { if (!n--) return function (a) {...}; return function () {...}; }
 *     page(1)();
 *
 * A tick needs whatever a "ram" function can reach without entering a "cold" or "lazy" one.
 */
export function pageColdFunctions(program: Program): void {
  const functions = topFunctions(program);
  const hot = allFunctions(program).filter((node) => directiveOf(node) === "ram");
  const stops = (node: FunctionDeclaration) => ["cold", "lazy"].includes(directiveOf(node) ?? "");
  const resident = reachable(functions, hot, stops);
  for (const node of program.body) {
    // A page would not help a function that the top level holds on to, or one that keeps its own closures.
    if (node.type !== "FunctionDeclaration") eachName(node, ({ name }, parent) => isCallee(name, parent) || resident.add(name));
    else if (directiveOf(node) === "lazy") resident.add(node.id.name);
  }
  // Each use of a paged function makes a new one, which removeListener would not recognise.
  eachName(program, ({ name }, parent) => removesListener(parent) && resident.add(name));

  const counts = countNames(program);
  const cold = [...functions.values()].filter((node) => !resident.has(node.id.name));
  // Small and much used first: they are scanned past quickly, and found quickly.
  const weight = (node: FunctionDeclaration) => generate(node).length / counts.get(node.id.name)!;
  const pages: FunctionDeclaration[][] = [];
  let size = Infinity;
  for (const node of cold.sort((a, b) => weight(a) - weight(b))) {
    if (size > PAGE_SIZE) size = pages.push([]) && 0;
    pages.at(-1)!.push(node);
    size += generate(node).length;
  }

  const lookUps = new Map<string, Expression>();
  pages.forEach((page, number) =>
    page.forEach((node, index) =>
      lookUps.set(node.id.name, {
        type: "CallExpression",
        callee: identifier(`page$${number}`),
        arguments: [{ type: "Literal", value: index }],
        optional: false,
      }),
    ),
  );
  program.body = [...program.body.filter((node) => !cold.includes(node as FunctionDeclaration)), ...pages.map(writePage)];
  rewrite(program, (node) => (node.type === "Identifier" ? structuredClone(lookUps.get(node.name)) : undefined));
}

function isCallee(name: string, parent: Node): boolean {
  return parent.type === "CallExpression" && parent.callee.type === "Identifier" && parent.callee.name === name;
}

function removesListener(node: Node): boolean {
  const method = node.type === "CallExpression" && node.callee.type === "MemberExpression" && node.callee.property;
  return !!method && method.type === "Identifier" && method.name === "removeListener";
}

function writePage(page: FunctionDeclaration[], number: number): FunctionDeclaration {
  const body = page.map((node, index): Statement => {
    const give: Statement = { type: "ReturnStatement", argument: { ...node, type: "FunctionExpression", id: null } };
    const count: Expression = { type: "UpdateExpression", operator: "--", prefix: false, argument: identifier("index$") };
    const test: Expression = { type: "UnaryExpression", operator: "!", prefix: true, argument: count };
    return index < page.length - 1 ? { type: "IfStatement", test, consequent: give } : give;
  });
  return { type: "FunctionDeclaration", id: identifier(`page$${number}`), params: [identifier("index$")], body: { type: "BlockStatement", body } };
}
