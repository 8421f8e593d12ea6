// Espruino finds a name by scanning its scope in order of declaration. So first come the names in
// the "ram" functions that are always there, then those in a mode's own, then the rest, busiest first.
import { assign, declare, evaluate, literal, use } from "../tree";
import type { Declare, Func, Node, Statement, Variable } from "../tree";
import { mentionsIn } from "../walk";
import { ramFunctionsIn } from "./place";

export function countMentions(roots: Node[]): Map<Variable, number> {
  const counts = new Map<Variable, number>();
  for (const variable of roots.flatMap(mentionsIn))
    counts.set(variable, (counts.get(variable) ?? 0) + 1);
  return counts;
}

export function arrange(program: Func, paged: Func[]): void {
  const all = [program, ...paged];
  const tiers = [ramFunctionsIn(program), all.flatMap(ramFunctionsIn), all].map(countMentions);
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
    if (!isFunction || tiers[1].has(variable))
      names.push(isConstant ? node : declare(variable, literal(undefined, place)));
    if (isFunction) functions.push(node);
    else if (!isConstant) rest.push(evaluate(assign(use(variable, place), value)));
  }
  program.body.statements = [...names.sort(byUse), ...functions.sort(byUse), ...rest];
}
