// Espruino finds a name by scanning its scope in order of declaration. So the busiest names come first.
import { ON_EVERY_TICK, runsOf } from "../placement/profile";
import { assign, declare, evaluate, literal, use } from "../tree";
import type { Declare, Func, Node, Statement, Variable } from "../tree";
import { mentionsIn, walk, walkOwn } from "../walk";

export function countMentions(roots: Node[]): Map<Variable, number> {
  const counts = new Map<Variable, number>();
  for (const variable of roots.flatMap(mentionsIn))
    counts.set(variable, (counts.get(variable) ?? 0) + 1);
  return counts;
}

/** How often each variable is looked up, if every mention ran with each call of its function. */
function countLookUps(roots: Node[]): Map<Variable, number> {
  const counts = new Map<Variable, number>();
  const count = (func: Func) =>
    walkOwn(func, (node) => {
      if (node.kind === "use")
        counts.set(node.variable, (counts.get(node.variable) ?? 0) + runsOf(func));
    });
  for (const root of roots) walk(root, (node) => void (node.kind === "function" && count(node)));
  return counts;
}

export function arrange(program: Func, paged: Func[]): void {
  const tiers = [countLookUps, countMentions].map((count) => count([program, ...paged]));
  const byUse = ({ variable: a }: Declare, { variable: b }: Declare) =>
    tiers.map((counts) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).find(Boolean) ?? 0;

  const names: Declare[] = [];
  const functions: Declare[] = [];
  const rest: Statement[] = [];
  for (const node of program.body.statements) {
    if (node.kind !== "declare") {
      rest.push(node);
      continue;
    }
    const { variable, value, place } = node;
    const isFunction = value.kind === "function";
    const isConstant = value.kind === "literal";
    // A busy function is declared twice: the first time only to take its place in the order.
    if (!isFunction || tiers[0].get(variable)! >= ON_EVERY_TICK)
      names.push(isConstant ? node : declare(variable, literal(undefined, place)));
    if (isFunction) functions.push(node);
    else if (!isConstant) rest.push(evaluate(assign(use(variable, place), value)));
  }
  program.body.statements = [...names.sort(byUse), ...functions.sort(byUse), ...rest];
}
