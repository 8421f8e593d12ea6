// Who declares, reads and writes each variable.
import type { Expression, Func, Node, Variable } from "../tree";
import { declaredBy, eachPart, isTarget } from "../walk";

/** Fills in the counts of every variable that is declared under `root`. */
export function survey(root: Func): void {
  const declared = new Set<Variable>();
  eachIn(root, root, (node, func) => {
    for (const variable of declaredBy(node)) {
      declared.add(variable);
      variable.reads = 0;
      variable.writes = +(node.kind === "forIn");
      variable.shared = false;
      variable.owner = node.kind === "function" ? node : func;
      variable.declaration = node.kind === "declare" ? node : undefined;
    }
  });
  eachIn(root, root, (node, func, parent) => {
    if (node.kind !== "use" || !declared.has(node.variable)) return;
    const { variable } = node;
    if (isTarget(node, parent)) variable.writes++;
    if (!isOverwritten(node, parent)) variable.reads++;
    variable.shared ||= variable.owner !== func;
  });
}

type Visit = (node: Node, func: Func, parent?: Node) => void;

function eachIn(node: Node, func: Func, visit: Visit, parent?: Node): void {
  visit(node, func, parent);
  const inner = node.kind === "function" ? node : func;
  eachPart(node, (part) => eachIn(part, inner, visit, node));
}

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
