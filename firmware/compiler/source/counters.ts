// JavaScript gives each turn of a `for` its own copy of what the loop's head declares. The tree has
// one variable for all the turns, so a function that is made in the loop must take a copy.
import ts from "typescript";
import type { Variable } from "../tree";
import { namesIn, type Context } from "./context";
import { outsideSubset } from "./unsupported";

const inside = (node: ts.Node, outer: ts.Node) => !!ts.findAncestor(node, (up) => up === outer);

/** The `for` whose head makes a declaration. */
function loopOf(declaration: ts.Node): ts.ForStatement | undefined {
  const list = ts.findAncestor(declaration, (up) =>
    ts.isFunctionLike(up) || ts.isBlock(up) ? "quit" : ts.isVariableDeclarationList(up),
  );
  const loop = list?.parent;
  return loop && ts.isForStatement(loop) ? loop : undefined;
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

/** The counters that a function uses. It refuses any that a copy, taken when the function is made, would not do for. */
export function countersIn(context: Context, func: ts.Node): Variable[] {
  const isAround = (up: ts.Node) => (ts.isFunctionLike(up) ? "quit" : ts.isForStatement(up));
  if (!ts.findAncestor(func.parent, isAround)) return [];
  const home = ts.findAncestor(func.parent, ts.isFunctionLike);
  const found = new Set<ts.Symbol>();
  for (const name of namesIn(func)) {
    const symbol = context.symbolOf(name);
    const loop = symbol?.valueDeclaration && loopOf(symbol.valueDeclaration);
    if (!loop || found.has(symbol) || ts.findAncestor(loop, ts.isFunctionLike) !== home) continue;
    // A `for` counts on after it has given the next turn a variable of its own.
    const isCounted = (other: ts.Node) =>
      !!loop.incrementor && inside(other, loop.incrementor) && inside(func, loop.statement);
    const changes = namesIn(loop).some(
      (other) => context.symbolOf(other) === symbol && isAssigned(other) && !isCounted(other),
    );
    if (changes || symbol.valueDeclaration!.end > func.pos)
      outsideSubset(
        context,
        name,
        `A function that uses ${name.text}, which its loop changes within a turn,`,
        "Copy it to a const in the body of the loop, and use that.",
      );
    found.add(symbol);
  }
  return [...found].map((symbol) => context.variableOf(symbol));
}
