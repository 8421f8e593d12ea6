// Says the same in fewer characters, by turning statements into expressions.
import { leaves } from "../analysis/order";
import { block, conditional, evaluate, isUndefined, logical, returning, sequence } from "../tree";
import type { Block, Expression, Func, Node, Statement } from "../tree";
import { rewrite } from "../walk";
import { asEither, isNot, negate } from "./fold";

type If = Extract<Statement, { kind: "if" }>;

export function compact(root: Func): boolean {
  return rewrite(root, (node, path) => {
    if (node.kind === "if") return choice(node);
    if (node.kind === "conditional") return asEither(node);
    if (node.kind === "block") return joined(node, endsFunction(node, path));
    if (node.kind === "return" && endsFunction(node, path)) return withoutResult(node.value);
    if (node.kind === "evaluate" && node.value.kind === "update" && !node.value.prefix)
      // The old value is not wanted, so it need not be copied.
      return evaluate({ ...node.value, prefix: true });
    return undefined;
  });
}

function endsFunction(node: Node, path: readonly Node[]): boolean {
  const parent = path.at(-1)!;
  const isLast = parent.kind === "block" ? parent.statements.at(-1) === node : parent.kind === "if";
  return parent.kind === "function" || (isLast && endsFunction(parent, path.slice(0, -1)));
}

/** At the end of a function, `return f(), undefined` is `f()`. */
function withoutResult(value: Expression): Statement | undefined {
  if (value.kind !== "sequence" || !isUndefined(value.items.at(-1)!)) return undefined;
  return evaluate(sequence(value.items.slice(0, -1), value.place));
}

function only(kind: "evaluate" | "return", { statements }: Block): Expression | undefined {
  const [first] = statements;
  return statements.length === 1 && first.kind === kind ? first.value : undefined;
}

function either(test: Expression, yes: Expression, no: Expression): Expression {
  if (test.kind === "sequence")
    return sequence([...test.items.slice(0, -1), either(test.items.at(-1)!, yes, no)], test.place);
  return isNot(test) ? conditional(negate(test), no, yes) : conditional(test, yes, no);
}

function when(test: Expression, action: Expression): Expression {
  if (test.kind === "sequence")
    return sequence([...test.items.slice(0, -1), when(test.items.at(-1)!, action)], test.place);
  return isNot(test) ? logical(negate(test), "||", action) : logical(test, "&&", action);
}

function choice(node: If): Statement | undefined {
  const { test, yes, no, place } = node;
  if (!yes.statements.length)
    return no.statements.length
      ? { ...node, test: negate(test), yes: no, no: yes }
      : evaluate(test);
  const [action, other] = [only("evaluate", yes), only("evaluate", no)];
  if (action && other) return evaluate(either(test, action, other));
  if (action && !no.statements.length) return evaluate(when(test, action));
  if (no.statements.length && leaves(yes.statements))
    return block([{ ...node, no: block([], place) }, no], place);
  return undefined;
}

/** Two statements as one. `isLast` says that the function ends after them. */
function merged(first: Statement, second: Statement, isLast: boolean): Statement | undefined {
  if (first.kind === "evaluate") {
    const after = (value: Expression) => sequence([first.value, value], first.place);
    if (second.kind === "if") return { ...second, test: after(second.test) };
    const takes =
      second.kind === "evaluate" || (second.kind === "return" && !isUndefined(second.value));
    return takes ? { ...second, value: after(second.value) } : undefined;
  }
  if (first.kind !== "if" || first.no.statements.length) return undefined;
  const result = only("return", first.yes);
  if (result && second.kind === "return")
    return returning(either(first.test, result, second.value));
  if (result && isUndefined(result) && isLast && second.kind === "evaluate")
    return evaluate(when(negate(first.test), second.value));
  return undefined;
}

function joined({ statements, place }: Block, isLast: boolean): Block | undefined {
  const result: Statement[] = [];
  for (const statement of statements.toReversed()) {
    if (isLast && !result.length && statement.kind === "return" && isUndefined(statement.value))
      continue;
    const both = result[0] && merged(statement, result[0], isLast && result.length === 1);
    if (both) result[0] = both;
    else result.unshift(statement);
  }
  return result.length < statements.length ? block(result, place) : undefined;
}
