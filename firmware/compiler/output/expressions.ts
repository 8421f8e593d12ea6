// Writes expressions as ES5, with only the brackets that they need.
import { isIndex } from "../analysis/effects";
import { keyOf, type Call, type Constant, type Expression, type Member } from "../tree";
import type { Func, Variable } from "../tree";
import type { Writer } from "./writer";

/** What an expression needs of statements.ts. */
interface Printer extends Writer {
  readonly members: Map<string, string>;
  inRam: boolean;
  name(variable: Variable): void;
  func(func: Func): void;
}

/** How tightly each kind binds. An operand that binds less tightly than it must is bracketed. */
export const enum Binds {
  Sequence,
  Assignment,
  Conditional,
  /** The first of the binary operators. */
  Or,
  Prefix = Or + 10,
  Postfix,
  Call,
}

const BINARY = [
  "||",
  "&&",
  "|",
  "^",
  "&",
  "=== !==",
  "< > <= >= in instanceof",
  "<< >> >>>",
  "+ -",
  "* / %",
];
const LEVELS = new Map(
  BINARY.flatMap((signs, level) =>
    signs.split(" ").map((sign) => [sign, Binds.Or + level] as const),
  ),
);

const isName = (key: string) => /^[a-z_$][\w$]*$/i.test(key);

function bindingOf(node: Expression): Binds {
  switch (node.kind) {
    case "sequence":
      return Binds.Sequence;
    case "assign":
      return Binds.Assignment;
    case "conditional":
      return Binds.Conditional;
    case "binary":
    case "logical":
      return LEVELS.get(node.operator)!;
    case "unary":
    case "delete":
      return Binds.Prefix;
    case "update":
      return node.prefix ? Binds.Prefix : Binds.Postfix;
    case "literal":
      // It may be written as !0, void 0 or -1, and a dot after a number would be read as part of it.
      return typeof node.value === "string" ? Binds.Call : Binds.Prefix;
    default:
      return Binds.Call;
  }
}

/** Whether it ends in a token after which Espruino takes a slash for the start of a regular expression. */
function invitesRegex(node: Expression): boolean {
  if (node.kind === "binary") return invitesRegex(node.right);
  if (node.kind === "unary") return invitesRegex(node.operand);
  return node.kind === "update"
    ? !node.prefix
    : node.kind === "literal" && typeof node.value !== "number";
}

export function expression(out: Printer, node: Expression, least = Binds.Assignment): void {
  const outer = out.place;
  const bracketed = bindingOf(node) < least;
  out.place = node.place;
  if (bracketed) out.put("(");
  bare(out, node);
  if (bracketed) out.put(")");
  out.place = outer;
}

function list(out: Printer, items: Expression[]): void {
  items.forEach((item, index) => (index && out.put(","), expression(out, item)));
}

function bare(out: Printer, node: Expression): void {
  switch (node.kind) {
    case "literal":
      return constant(out, node.value);
    case "regex":
      return out.add(ascii(node.text));
    case "use":
      return out.name(node.variable);
    case "global":
      return out.add(node.name);
    case "array":
      return (out.put("["), list(out, node.items), out.put("]"));
    case "record":
      out.put("{");
      node.keys.forEach((given, index) => {
        const key = out.members.get(given) ?? given;
        if (index) out.put(",");
        out.add(isName(key) || isIndex(key) ? key : quoted(key));
        out.put(":");
        expression(out, node.values[index]);
      });
      return out.put("}");
    case "function":
      return out.func(node);
    case "member":
      return access(out, node);
    case "call":
      return invocation(out, node);
    case "assign":
      expression(out, node.target);
      out.put(node.operator + "=");
      return expression(out, node.value);
    case "update":
      if (node.prefix) out.put(node.operator);
      expression(out, node.target);
      return node.prefix ? undefined : out.put(node.operator);
    case "delete":
      out.put("delete");
      // Espruino's `delete` reads no call unless it is in brackets.
      return access(
        out,
        node.target,
        node.target.object.kind === "use" ? Binds.Call : Binds.Call + 1,
      );
    case "unary":
      return (out.put(node.operator), expression(out, node.operand, Binds.Prefix));
    case "binary":
    case "logical": {
      const level = LEVELS.get(node.operator)!;
      expression(
        out,
        node.left,
        node.operator === "/" && invitesRegex(node.left) ? Binds.Call : level,
      );
      out.put(node.operator);
      return expression(out, node.right, node.kind === "logical" ? level : level + 1);
    }
    case "conditional":
      expression(out, node.test, Binds.Or);
      out.put("?");
      expression(out, node.yes);
      out.put(":");
      return expression(out, node.no);
    case "sequence":
      return list(out, node.items);
  }
}

function access(out: Printer, node: Member, least = Binds.Call): void {
  const spelt = keyOf(node);
  const key = (node.by === "name" && out.members.get(spelt!)) || spelt;
  expression(out, node.object, least);
  if (key !== undefined && isName(key)) return (out.put("."), out.add(key));
  out.put("[");
  expression(out, node.key);
  out.put("]");
}

function invocation(out: Printer, { callee, args, construct }: Call): void {
  if (construct) out.put("new");
  const isBare = !construct || callee.kind === "global" || callee.kind === "use";
  expression(out, callee, isBare ? Binds.Call : Binds.Call + 1);
  out.put("(");
  list(out, args);
  out.put(")");
}

const ascii = (text: string) =>
  text.replace(/[^ -~]/g, (each) => "\\x" + each.charCodeAt(0).toString(16).padStart(2, "0"));

const quoted = (text: string) => `"${ascii(text.replace(/["\\]/g, "\\$&"))}"`;

function constant(out: Printer, value: Constant): void {
  if (typeof value === "string") return out.add(quoted(value));
  if (typeof value === "number") {
    if (value < 0) out.put("-");
    const digits = String(Math.abs(value)).replace(/^0\./, ".");
    return out.add(
      digits.replace(/^(\d+?)(0{3,})$/, (_, head, zeros: string) => `${head}e${zeros.length}`),
    );
  }
  // As a token, a word is one byte, and quicker than an operation.
  if (value === null || out.tokenised || out.inRam) return out.put(String(value));
  out.put(value === undefined ? "void" : "!");
  out.add(value === false ? "1" : "0");
}
