// Who declares, reads and writes each variable.
import type { Expression, Func, Node, Use, Variable } from "../tree";
import { declaredBy, eachPart, isTarget } from "../walk";

/** Fills in the counts of every variable that is declared under `root`. */
export function survey(root: Func): void {
  const declared = new Set<Variable>();
  const mentions: [node: Use, func: Func, parent: Node][] = [];
  let func = root;

  function visit(node: Node, parent: Node): void {
    if (node.kind === "use") return void mentions.push([node, func, parent]);
    const outer = func;
    if (node.kind === "function") func = node;
    for (const variable of declaredBy(node)) {
      declared.add(variable);
      variable.reads = 0;
      variable.writes = +(node.kind === "forIn");
      variable.shared = false;
      variable.owner = func;
      variable.declaration = node.kind === "declare" ? node : undefined;
    }
    eachPart(node, visit);
    func = outer;
  }
  visit(root, root);

  for (const [node, within, parent] of mentions) {
    const { variable } = node;
    if (!declared.has(variable)) continue;
    if (isTarget(node, parent)) variable.writes++;
    if (!isOverwritten(node, parent)) variable.reads++;
    variable.shared ||= variable.owner !== within;
  }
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
