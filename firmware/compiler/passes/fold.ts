// Works out what is known at build time, and drops the code that this rules out.
import { leaves } from "../analysis/order";
import type { Survey } from "../analysis/survey";
import { isStable, resolve } from "../analysis/usage";
import { INHERITED } from "../source/built-ins";
import { block, conditional, declare, evaluate, keyOf, literal } from "../tree";
import { logical, not, sequence } from "../tree";
import type {
  Binary,
  Block,
  Call,
  Constant,
  Expression,
  Func,
  Member,
  Node,
  RecordOf,
} from "../tree";
import { copy, isTarget } from "../walk";

type Operator = (a: number, b: number) => Constant;

/** The operands may be any constants: JavaScript's own conversions apply. */
const BINARY: Record<string, Operator | undefined> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
};

const UNARY: Record<string, (a: number) => Constant> = {
  "!": (a) => !a,
  "-": (a) => -a,
  "+": (a) => +a,
  "~": (a) => ~a,
  typeof: (a) => typeof a,
};

/** A fraction with more digits than this is left as the sum that gives it. */
const MOST_DIGITS = 8;
const OPPOSITES: Record<string, string | undefined> = { "===": "!==", "!==": "===" };

function constant(value: Constant, { place }: Node): Expression | undefined {
  const isAwkward =
    typeof value === "number" &&
    (Object.is(value, -0) ||
      !Number.isFinite(value) ||
      (!Number.isSafeInteger(value) && String(value).length > MOST_DIGITS));
  return isAwkward ? undefined : literal(value, place);
}

/** Whether it is known to be an object, and naming it does nothing. */
function isObject(node: Expression): boolean {
  const { kind } = resolve(node);
  return kind === "function" || (node.kind === "use" && (kind === "record" || kind === "array"));
}

function truthOf(node: Expression): boolean | undefined {
  const known = resolve(node);
  return known.kind === "literal" ? !!known.value : isObject(node) || undefined;
}

const isSameConstant = (one: Expression, other: Expression) =>
  one.kind === "literal" && other.kind === "literal" && Object.is(one.value, other.value);

const isBoolean = (node: Expression): boolean =>
  isNot(node) || (node.kind === "binary" && /^([<>]=?|[!=]==|in)$/.test(node.operator));

/** `a < b ? true : c` is `a < b || c`, and with `false` for `c` it is `a < b`. */
export function asEither({ test, yes, no }: Conditional): Expression | undefined {
  if (!isBoolean(test) || !isSameConstant(yes, literal(true, yes.place))) return undefined;
  return isSameConstant(no, literal(false, no.place)) ? test : logical(test, "||", no);
}

type Conditional = Extract<Expression, { kind: "conditional" }>;
type Not = Extract<Expression, { kind: "unary" }> & { operator: "!" };

export const isNot = (node: Node): node is Not => node.kind === "unary" && node.operator === "!";

/** The opposite of a test. */
export function negate(test: Expression): Expression {
  if (isNot(test)) return test.operand;
  if (test.kind === "logical" && isNot(test.left) && isNot(test.right))
    return logical(negate(test.left), test.operator === "&&" ? "||" : "&&", negate(test.right));
  const opposite = test.kind === "binary" && OPPOSITES[test.operator];
  return opposite ? { ...test, operator: opposite } : not(test);
}

export function fold(func: Func, survey: Survey): void {
  survey.rewrite(func, (node, path) => asTest(node, path) ?? folded(node, path.at(-1)!));
}

function folded(node: Node, parent: Node): Node | undefined {
  switch (node.kind) {
    case "binary":
      return operation(node);
    case "unary": {
      const { operator, operand } = node;
      if (operand.kind === "literal")
        return constant(UNARY[operator](operand.value as number), node);
      if (operator !== "!") return undefined;
      if (isObject(operand)) return literal(false, node.place);
      return operand.kind === "binary" && OPPOSITES[operand.operator] ? negate(operand) : undefined;
    }
    case "logical": {
      const truth = truthOf(node.left);
      if (truth === undefined) return undefined;
      return truth === (node.operator === "&&") ? node.right : node.left;
    }
    case "conditional":
    case "if": {
      const { test, place } = node;
      const last = test.kind === "sequence" ? test.items.at(-1)! : test;
      const truth = truthOf(last);
      if (node.kind === "conditional" && isSameConstant(node.yes, node.no))
        return sequence([test, node.yes], place);
      if (truth === undefined) return node.kind === "conditional" ? asEither(node) : undefined;
      if (node.kind === "if") return block([evaluate(test), truth ? node.yes : node.no], place);
      return sequence([...(last === test ? [] : [test]), truth ? node.yes : node.no], place);
    }
    case "member": {
      const object = resolve(node.object);
      if (object.kind === "record" && node.object.kind === "use")
        return fieldOf(object, node, parent);
      if (object.kind !== "literal" || typeof object.value !== "string") return undefined;
      const value = (object.value as unknown as Record<string, unknown>)[keyOf(node) ?? ""];
      const isPlain = typeof value === "string" || typeof value === "number";
      return isPlain && !isTarget(node, parent) ? literal(value, node.place) : undefined;
    }
    case "call":
      return withoutGaps(node);
    case "loop":
      return truthOf(node.test) === false && !node.testsLast ? block([], node.place) : undefined;
    case "block":
      return withoutDeadCode(node);
    default:
      return undefined;
  }
}

/** A constant that a table holds, or a helper of its that is called or tested. The table need not be made for that. */
function fieldOf({ frozen, keys, values }: RecordOf, member: Member, parent: Node) {
  const key = keyOf(member);
  if (!frozen || key === undefined || INHERITED.includes(key)) return undefined;
  const value = values[keys.lastIndexOf(key)] ?? literal(undefined, member.place);
  if (isStable(value)) return { ...value, place: member.place };
  const isCalled = parent.kind === "call" && parent.callee === member;
  const isTested = parent.kind === "logical" ? parent.left === member : "test" in parent;
  return value.kind === "function" && value.small && (isCalled || isTested)
    ? copy(value)
    : undefined;
}

/** `[a, false, b].filter((item) => item)` is `[a, b]`. It is how a table leaves rows out. */
function withoutGaps({ callee, args }: Call): Expression | undefined {
  if (callee.kind !== "member" || keyOf(callee) !== "filter" || args.length !== 1) return undefined;
  const [list, test] = [callee.object, args[0]];
  if (list.kind !== "array" || test.kind !== "function") return undefined;
  const [first] = test.body.statements;
  const given = first?.kind === "return" && first.value.kind === "use" && first.value.variable;
  if (given !== test.params[0]) return undefined;
  const truths = list.items.map((item) => item.kind === "record" || truthOf(item));
  if (truths.includes(undefined)) return undefined;
  return { ...list, items: list.items.filter((_, index) => truths[index]) };
}

function operation(node: Binary): Expression | undefined {
  const { left, operator, right } = node;
  if (left.kind === "literal" && right.kind === "literal" && BINARY[operator])
    return constant(BINARY[operator](left.value as number, right.value as number), node);
  if (OPPOSITES[operator] && isObject(left) && right.kind === "literal")
    return literal(operator === "!==", node.place);
  if (node.numeric && (operator === "+" || operator === "-")) return sum(node);
  // (x + "a") + "b" is x + "ab".
  const inner = left.kind === "binary" && left.operator === "+" && left.right;
  if (operator !== "+" || !inner || inner.kind !== "literal" || right.kind !== "literal")
    return undefined;
  if (typeof inner.value !== "string") return undefined;
  return { ...left, right: literal(inner.value + right.value, inner.place) };
}

/** Constants that differ by board leave many a `x + 0` and `x + -8`. */
function sum(node: Binary): Expression | undefined {
  const { left, operator, right } = node;
  if (operator === "+" && left.kind === "literal" && left.value === 0) return right;
  if (right.kind !== "literal" || typeof right.value !== "number" || right.value > 0)
    return undefined;
  if (!right.value) return left;
  return {
    ...node,
    operator: operator === "+" ? "-" : "+",
    right: literal(-right.value, right.place),
  };
}

/** Whether only the truth of the node at the end of `path` is used. */
function isTest(node: Node, path: readonly Node[]): boolean {
  const parent = path.at(-1)!;
  if (parent.kind === "logical") return isTest(parent, path.slice(0, -1));
  if (parent.kind === "unary") return parent.operator === "!";
  return parent.kind !== "case" && "test" in parent && parent.test === node;
}

function asTest(node: Node, path: readonly Node[]): Node | undefined {
  if (node.kind === "conditional" && isNot(node.test))
    return conditional(node.test.operand, node.no, node.yes);
  if (!["unary", "logical", "use"].includes(node.kind) || !isTest(node, path)) return undefined;
  if (node.kind === "unary")
    return isNot(node) && isNot(node.operand) ? node.operand.operand : undefined;
  if (node.kind !== "logical")
    return isObject(node as Expression) ? literal(true, node.place) : undefined;
  if (node.right.kind !== "literal") return undefined;
  const decides = !!node.right.value === (node.operator === "||");
  return decides ? sequence([node.left, node.right], node.place) : node.left;
}

function withoutDeadCode({ statements, place }: Block): Block | undefined {
  const end = statements.findIndex((statement) => leaves([statement])) + 1;
  if (!end || end === statements.length) return undefined;
  // A function that was made earlier may still mention a variable of the dead part.
  const orphans = statements
    .slice(end)
    .flatMap((dead) =>
      dead.kind === "declare" ? declare(dead.variable, literal(undefined, place)) : [],
    );
  return block([...orphans, ...statements.slice(0, end)], place);
}
