// A function's body in the forms that can stand in for a call of it.
import { leaves } from "../analysis/order";
import { assign, block, conditional, evaluate, literal, sequence, use } from "../tree";
import type { Expression, Place, Statement } from "../tree";
import { containsOwn } from "../walk";

export const mayReturn = (statement: Statement): boolean =>
  containsOwn(statement, ({ kind }) => kind === "return");

/**
 * The two ways on from an `if` that may return, each running to the function's end. Undefined if
 * both would need what follows it.
 */
function branches(node: Statement, rest: Statement[]): [Statement[], Statement[]] | undefined {
  if (node.kind !== "if") return undefined;
  const [yes, no] = [node.yes.statements, node.no.statements];
  if (leaves(yes)) return [yes, [...no, ...rest]];
  return leaves(no) || !rest.length ? [[...yes, ...rest], no] : undefined;
}

/** For a call whose value is not used: the same statements, with no `return`. */
export function withoutReturns(statements: Statement[]): Statement[] | undefined {
  const index = statements.findIndex(mayReturn);
  if (index < 0) return statements;
  const [first, node] = [statements.slice(0, index), statements[index]];
  if (node.kind === "return") return [...first, evaluate(node.value)];
  const [yes, no] = branches(node, statements.slice(index + 1))?.map(withoutReturns) ?? [];
  if (!yes || !no || node.kind !== "if") return undefined;
  return [...first, { ...node, yes: block(yes, node.place), no: block(no, node.place) }];
}

/** One expression that does the same. It assigns to their variables, which must exist. */
export function asExpression(statements: Statement[], place: Place): Expression | undefined {
  const [node, ...rest] = statements;
  if (!node) return literal(undefined, place);
  if (node.kind === "return") return node.value;
  if (node.kind === "if") {
    const ways = mayReturn(node) ? branches(node, rest) : [node.yes.statements, node.no.statements];
    const [yes, no] = ways?.map((way) => asExpression(way, place)) ?? [];
    if (!yes || !no) return undefined;
    const choice = conditional(node.test, yes, no);
    return mayReturn(node) ? choice : followed(choice, rest, place);
  }
  if (node.kind === "evaluate") return followed(node.value, rest, place);
  if (node.kind !== "declare") return undefined;
  if (node.variable.scratch) return asExpression(rest, place);
  return followed(assign(use(node.variable, node.place), node.value), rest, place);
}

function followed(first: Expression, rest: Statement[], place: Place): Expression | undefined {
  const after = asExpression(rest, place);
  return after && sequence([first, after], place);
}
