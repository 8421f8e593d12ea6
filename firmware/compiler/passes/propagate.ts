// Replaces a variable by the constant, or the other variable, that it stands for.
import { Analysis } from "../analysis/effects";
import { isStable, resolve, valueOf } from "../analysis/usage";
import type { Block, Expression, Func, Variable } from "../tree";
import { mentionsIn, rewrite, walk } from "../walk";

/** Past this many bytes in all, a string's copies cost more flash than its variable costs RAM. */
const MAX_COPIED_BYTES = 150;

export function propagate(root: Func): boolean {
  const analysis = new Analysis();
  const values = new Map<Variable, Expression>();
  walk(root, (block) => {
    if (block.kind !== "block") return;
    block.statements.forEach((node, index) => {
      const value = node.kind === "declare" && valueOf(node.variable);
      if (!value || !isWorthCopying(node.variable, value)) return;
      if (isStable(value) || staysAsItIs(analysis, node.variable, value, block, index))
        values.set(node.variable, value);
    });
  });
  return rewrite(root, (node) => {
    const value = node.kind === "use" && values.get(node.variable);
    return value ? { ...value, place: node.place } : undefined;
  });
}

function isWorthCopying(alias: Variable, value: Expression): boolean {
  if (value.kind === "literal")
    return (
      typeof value.value !== "string" ||
      alias.reads < 2 ||
      value.value.length * alias.reads <= MAX_COPIED_BYTES
    );
  if (value.kind !== "use") return false;
  if (alias.incidental || alias.reads < 2 || alias.owner === value.variable.owner) return true;
  // A local is found sooner than an outer variable, so an alias stays unless it hinders a pass.
  const known = resolve(value);
  return known.kind === "record" || (known.kind === "function" && !!known.small);
}

/** Whether a variable that changes keeps its value from the alias's declaration to its last use. */
function staysAsItIs(
  analysis: Analysis,
  alias: Variable,
  value: Expression,
  { statements }: Block,
  index: number,
): boolean {
  if (value.kind !== "use" || alias.shared) return false;
  const last = statements.findLastIndex((statement) => mentionsIn(statement).includes(alias));
  return !analysis.of(...statements.slice(index + 1, last + 1)).mayWrite(value.variable);
}
