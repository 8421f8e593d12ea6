// Finds the variables of a loop's turn that a function made in that turn uses.
import ts from "typescript";
import type { Variable } from "../tree";
import { namesIn, type Context } from "./context";
import { outsideSubset } from "./unsupported";

const inside = (node: ts.Node, outer: ts.Node) => !!ts.findAncestor(node, (up) => up === outer);

/** The loop around a node, short of the function around it. */
function loopAround(node: ts.Node): ts.Node | undefined {
  return ts.findAncestor(node.parent, (up) =>
    ts.isFunctionLike(up) ? "quit" : ts.isIterationStatement(up, false),
  );
}

/** Whether a name may be assigned to where it stands. Any literal around it may be a pattern. */
function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    const assigns = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
    return assigns && parent.left === node;
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent))
    return parent.initializer === node;
  const carries =
    ts.isParenthesizedExpression(parent) ||
    ts.isNonNullExpression(parent) ||
    ts.isAssertionExpression(parent) ||
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isObjectLiteralElementLike(parent);
  return carries && isAssigned(parent);
}

/** Refuses any that a copy, taken when the function is made, would not do for. */
export function loopVariablesIn(context: Context, func: ts.Node): Variable[] {
  if (!loopAround(func)) return [];
  const home = ts.findAncestor(func.parent, ts.isFunctionLike);
  const found = new Set<ts.Symbol>();
  for (const name of namesIn(func)) {
    const symbol = context.symbolOf(name);
    const declaration = symbol?.valueDeclaration;
    const isVariable = symbol && symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function);
    if (!isVariable || !declaration || found.has(symbol) || inside(declaration, func)) continue;
    const loop = loopAround(declaration);
    if (!loop || ts.findAncestor(declaration.parent, ts.isFunctionLike) !== home) continue;
    // A `for` counts on after it has given the next turn a variable of its own.
    const counter = ts.isForStatement(loop) && loop.incrementor;
    const changes = namesIn(loop).some(
      (other) =>
        context.symbolOf(other) === symbol &&
        isAssigned(other) &&
        !(counter && inside(other, counter) && inside(func, loop.statement)),
    );
    if (changes || declaration.end > func.pos || ts.isFunctionDeclaration(func))
      outsideSubset(
        context,
        name,
        `A function in a loop that shares ${name.text} with it`,
        "Move the body of the loop into a function of its own.",
      );
    found.add(symbol);
  }
  return [...found].map((symbol) => context.variableOf(symbol));
}
