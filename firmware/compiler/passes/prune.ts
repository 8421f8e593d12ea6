// Drops the variables that nothing reads, and the code that only makes a value nobody wants.
import type { Analysis } from "../analysis/effects";
import type { Survey } from "../analysis/survey";
import { isOverwritten } from "../analysis/usage";
import { block, conditional, evaluate, logical, sequence } from "../tree";
import type { Expression, Func, Node, Variable } from "../tree";
import { partsOf, walk } from "../walk";

/** A function's variables that no code reads which may run. A value that does nothing runs only if read. */
function findDead(func: Func, survey: Survey, analysis: Analysis): Set<Variable> {
  const dead = new Set(survey.declaredIn(func).filter(({ declaration }) => declaration));
  const waiting = new Map<Variable, Expression>();
  const queue: Node[] = [func.body];
  function revive(variable: Variable): void {
    if (dead.delete(variable) && waiting.has(variable)) queue.push(waiting.get(variable)!);
  }
  for (let next; (next = queue.pop());)
    walk(next, (node, parent) => {
      if (node.kind === "function") return (survey.eachRead(node, revive), false);
      if (node.kind === "use" && !isOverwritten(node, parent)) revive(node.variable);
      if (node.kind !== "declare" || !dead.has(node.variable)) return true;
      if (analysis.matters(node.value)) return true;
      waiting.set(node.variable, node.value);
      return false;
    });
  return dead;
}

export function prune(func: Func, survey: Survey, analysis: Analysis): void {
  const dead = findDead(func, survey, analysis);
  survey.rewriteUsers(
    [...dead].filter(({ writes }) => writes),
    (node) =>
      node.kind === "assign" && node.target.kind === "use" && dead.has(node.target.variable)
        ? node.value
        : undefined,
  );

  /** What is left of an expression whose value is not used: itself, if all of it is needed. */
  function residue(node: Expression): Expression | undefined {
    if (!analysis.matters(node)) return undefined;
    if (node.kind === "logical") {
      const right = residue(node.right);
      if (right === node.right) return node;
      return right ? logical(node.left, node.operator, right) : residue(node.left);
    }
    if (node.kind === "conditional") {
      const [yes, no] = [residue(node.yes), residue(node.no)];
      if (yes && no)
        return yes === node.yes && no === node.no ? node : conditional(node.test, yes, no);
      return yes || no ? logical(node.test, yes ? "&&" : "||", (yes ?? no)!) : residue(node.test);
    }
    if (!onlyCombines(node)) return node;
    const parts = partsOf(node) as Expression[];
    const left = parts.flatMap((part) => residue(part) ?? []);
    const same = node.kind === "sequence" && parts.every((part, index) => part === left[index]);
    return same ? node : sequence(left, node.place);
  }

  function discard(value: Expression): Node {
    const left = residue(value);
    return left ? evaluate(left) : block([], value.place);
  }

  survey.rewrite(func, (node) => {
    switch (node.kind) {
      case "declare":
        return dead.has(node.variable) ? discard(node.value) : undefined;
      case "evaluate":
        if (node.value.kind === "sequence")
          return block(node.value.items.map(evaluate), node.place);
        return residue(node.value) === node.value ? undefined : discard(node.value);
      case "sequence": {
        const first = node.items.slice(0, -1);
        const left = first.flatMap((item) => residue(item) ?? []);
        const same = first.every((item, index) => item === left[index]);
        return same ? undefined : sequence([...left, node.items.at(-1)!], node.place);
      }
      case "if":
        return node.yes.statements.length + node.no.statements.length
          ? undefined
          : discard(node.test);
      default:
        return undefined;
    }
  });
}

/** Whether it does nothing but run all of its parts, and make a value of theirs. */
function onlyCombines(node: Expression): boolean {
  if (node.kind === "binary") return node.operator !== "in" && node.operator !== "instanceof";
  return ["unary", "sequence", "array", "record"].includes(node.kind);
}
