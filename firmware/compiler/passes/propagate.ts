// Replaces a variable by the constant, or the other variable, that it stands for.
import type { Analysis } from "../analysis/effects";
import type { Survey } from "../analysis/survey";
import { isStable, resolve, valueOf } from "../analysis/usage";
import type { Block, Expression, Func, Statement, Variable } from "../tree";
import { mentionsIn, walkOwn } from "../walk";

/** Past this many bytes in all, a string's copies cost more flash than its variable costs RAM. */
const MAX_COPIED_BYTES = 150;

export function propagate(func: Func, survey: Survey, analysis: Analysis): void {
  const values = new Map<Variable, Expression>();
  for (const alias of survey.declaredIn(func)) {
    const value = alias.reads && valueOf(alias);
    if (!value || !isWorthCopying(alias, value)) continue;
    if (isStable(value) || staysAsItIs(analysis, alias, value)) values.set(alias, value);
  }
  survey.rewriteUsers(values.keys(), (node) => {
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
function staysAsItIs(analysis: Analysis, alias: Variable, value: Expression): boolean {
  if (value.kind !== "use" || alias.shared) return false;
  let rest: Statement[] = [];
  walkOwn(alias.owner!, (node) => {
    const index = node.kind === "block" ? node.statements.indexOf(alias.declaration!) : -1;
    if (index >= 0) rest = (node as Block).statements.slice(index + 1);
  });
  const last = rest.findLastIndex((statement) => mentionsIn(statement).includes(alias));
  return !analysis.of(...rest.slice(0, last + 1)).mayWrite(value.variable);
}
