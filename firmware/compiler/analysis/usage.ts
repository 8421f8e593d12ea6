// What the counts of a variable say about it. analysis/survey.ts keeps them.
import type { Expression, Func, Node, Variable } from "../tree";

/** Whether `parent` replaces `node` without reading it. */
export const isOverwritten = (node: Node, parent?: Node): boolean =>
  parent?.kind === "assign" && parent.target === node && !parent.operator;

/** The expression that gave a variable its only value, if it has only one. */
export const valueOf = (variable: Variable): Expression | undefined =>
  variable.writes ? undefined : variable.declaration?.value;

/** What an expression is known to be: itself, or the only value of the variable that it names. */
export function resolve(node: Expression): Expression {
  const value = node.kind === "use" && valueOf(node.variable);
  return value ? resolve(value) : node;
}

/** The function that an expression is known to be. */
export function functionOf(node: Expression): Func | undefined {
  const value = resolve(node);
  return value.kind === "function" ? value : undefined;
}

/** Whether it gives the same value wherever it is read. */
export const isStable = (node: Node): boolean =>
  node.kind === "literal" || (node.kind === "use" && !node.variable.writes);
