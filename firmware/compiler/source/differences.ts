// The built-ins that Espruino has, but whose results differ from JavaScript's for some arguments.
// Unless the types rule those arguments out, a call goes to runtime/mends.ts, or else is refused.
import ts from "typescript";
import { EXTRA_METHODS } from "../runtime/mends";
import { binary, call, keyOf, type Call, type Expression } from "../tree";
import { unwrap, type Context, type Mend } from "./context";
import { builtInName } from "./library";
import { regexOf } from "./regex";
import type { Kinds } from "./types";

type Invocation = ts.CallExpression | ts.NewExpression;

/** One call of a built-in. */
class Site {
  readonly args: readonly ts.Expression[];

  constructor(
    readonly context: Context,
    readonly node: Invocation,
    readonly made: Call,
  ) {
    this.args = node.arguments ?? [];
  }

  type(index: number): Kinds {
    return this.context.typeOf(this.args[index]);
  }

  /** The same call, of a mend. A method's object comes first. */
  mended(name: Mend): Call {
    const { callee, args, place } = this.made;
    const all = callee.kind === "member" ? [callee.object, ...args] : args;
    return call(this.context.mend(name, this.node), all, place);
  }

  refuse(what: string, instead: string): never {
    return this.context.refuse(this.node, `${what} differs on Espruino. ${instead}`);
  }

  /** The pattern that it is given first. */
  get regex() {
    const found = regexOf(this.context, this.args[0]);
    return found ?? this.refuse("What some patterns match", "Give one as a literal or a const.");
  }
}

/** Gives the call to make instead, if any. */
type Rule = (site: Site) => Expression | undefined;

const isDigits = (text: string) => /^(0|[1-9]\d{0,8})$/.test(text);
const isCharacter = (text: string) => text.length === 1;
const isWritten = (type: Kinds, test: (text: string) => boolean) =>
  type.isListed && type.values.every((value) => test(String(value)));

const takesOnly =
  (most: number, what: string, instead: string): Rule =>
  (site) =>
    site.args.length > most ? site.refuse(what, instead) : undefined;

const unboxed: Rule = (site) =>
  site.made.construct ? site.refuse("A boxed value", "Leave out the `new`.") : undefined;

const withMessage: Rule = (site) =>
  site.args.length ? undefined : site.refuse("An error with no message", "Give it one.");

const indexInList: Rule = (site) =>
  site.args[1] && !isWritten(site.type(1), isDigits) ? site.mended("indexInList") : undefined;

const withFirstValue: Rule = (site) =>
  site.args[1] && site.type(1).mayBeUndefined
    ? site.refuse("A first value that is undefined", "Start from null, or write a loop.")
    : undefined;

const fromTheStart: Rule = (site) =>
  site.args.some((_, index) => site.type(index).values.some((value) => +value < 0))
    ? site.refuse("A negative place in a typed array", "Count from the length.")
    : undefined;

const RULES: Record<string, Rule | undefined> = {
  parseFloat: (site) => (isWritten(site.type(0), isDigits) ? undefined : site.mended("floatIn")),
  parseInt: (site) =>
    !site.args[1] && isWritten(site.type(0), isDigits) ? undefined : site.mended("integerIn"),
  Number(site) {
    if (!site.args.length || site.made.construct) return unboxed(site);
    if (site.type(0).hasObject) site.refuse("An object as a number", "Write getTime(), or join().");
    return isPlainNumber(site.type(0)) ? undefined : site.mended("numberIn");
  },
  String: (site) =>
    site.args.length && site.type(0).isNamed("Date", "RegExp")
      ? site.refuse("Its text", "Write toISOString(), or source.")
      : unboxed(site),
  Boolean: unboxed,
  Object: (site) => site.refuse("Object()", "Write {}."),
  Date(site) {
    if (!site.made.construct) site.refuse("Date() with no `new`", "Write new Date().");
    if (site.args.length === 2) site.refuse("A date with no day", "Give the day too.");
    if (site.args.length && site.type(0).hasObject) site.refuse("Its copy", "Give its getTime().");
    return undefined;
  },
  Error: withMessage,
  TypeError: withMessage,
  SyntaxError: withMessage,
  ReferenceError: withMessage,
  "JSON.parse": takesOnly(1, "A reviver", "Change the result afterwards."),
  "JSON.stringify": takesOnly(1, "A replacer or an indent", "Give it only the value."),

  "String.indexOf": (site) =>
    isWritten(site.type(0), isCharacter) ? undefined : site.mended("indexInText"),
  "String.match"(site) {
    if (site.type(0).isPrimitive) site.refuse("Text as a pattern", "Write a regular expression.");
    return site.regex.isGlobal ? (refuseEndless(site), site.mended("matchesIn")) : undefined;
  },
  "String.split"(site) {
    takesOnly(1, "A limit to split()", "Write slice() afterwards.")(site);
    if (site.type(0).isPrimitive)
      return isWritten(site.type(0), (text) => text.length < 2)
        ? undefined
        : site.mended("partsIn");
    if (site.regex.groups) site.refuse("A separator with a group", "Leave out the brackets.");
    return refuseEndless(site);
  },
  "String.replace"(site) {
    const isText = site.type(0).isPrimitive;
    const groups = isText ? 0 : site.regex.groups;
    const isPlain = (text: string) =>
      text
        .split("$")
        .every((rest, index) => !index || (/^[1-9](?!\d)/.test(rest) && +rest[0] <= groups));
    if (!site.type(1).mayBeFunction && !isWritten(site.type(1), isPlain))
      site.refuse("Any $ in a replacement, apart from $1 to $9,", "Pass a function: () => text.");
    if (!isText) return site.regex.isGlobal ? refuseEndless(site) : undefined;
    const isAsUsual = site.type(1).isPrimitive && isWritten(site.type(0), isCharacter);
    return isAsUsual ? undefined : site.mended("replacedIn");
  },

  "Array.indexOf": indexInList,
  "Array.reduce": withFirstValue,
  "Array.splice"(site) {
    const { context, node, made } = site;
    if (site.args[1] && !isWritten(site.type(1), isDigits))
      made.args[1] = call(context.mend("countOf", node), [made.args[1]]);
    return undefined;
  },
  "TypedArray.indexOf": indexInList,
  "TypedArray.reduce": withFirstValue,
  "TypedArray.subarray": fromTheStart,
};

/** For a pattern that is matched again and again along a text. */
function refuseEndless(site: Site): undefined {
  if (site.regex.mayBeEmpty || site.regex.isAnchored)
    site.refuse("Repeating a pattern that has a ^, or can match no text,", "Write + for *.");
}

const isPlainNumber = (type: Kinds) => !type.mayBeText || isWritten(type, isDigits);

/** Espruino reads Infinity as 0 where these take a position. */
const TAKES_POSITIONS = /^(String|Array|TypedArray)\.(char.*|sub.*|s[pl]+ice|.*ndexOf)$/;

/** A call or a `new`, as it must be written for Espruino. */
export function mendCall(context: Context, node: Invocation, made: Call): Expression {
  const name = builtInName(context, node.expression);
  if (!name || context.isInMends(node)) return made;
  const site = new Site(context, node, made);
  const isEndless = (arg: ts.Expression, index: number) =>
    unwrap(arg).getText() === "Infinity" && (index || !name.endsWith("ndexOf"));
  if (TAKES_POSITIONS.test(name) && site.args.some(isEndless))
    site.refuse("Infinity as a position", "Leave it out, or give the length.");
  return (Object.hasOwn(RULES, name) && RULES[name]!(site)) || made;
}

const AS_VALUES: Record<string, Mend | undefined> = {
  Number: "numberIn",
  parseFloat: "floatIn",
  parseInt: "integerIn",
};

/** A built-in that is handed on, as in `map(Number)`, may be given anything. */
export function mendValue(context: Context, node: ts.MemberName): Expression | undefined {
  const { parent } = node;
  const isUsedHere =
    (ts.isCallOrNewExpression(parent) || ts.isPropertyAccessExpression(parent)) &&
    parent.expression === node;
  const mend = !isUsedHere && Object.hasOwn(AS_VALUES, node.text) && AS_VALUES[node.text];
  return mend ? context.mend(mend, node) : undefined;
}

/** The operand of a unary `+`, `-` or `~`. */
export function mendOperand(context: Context, node: ts.Expression, made: Expression): Expression {
  return isPlainNumber(context.typeOf(node)) ? made : call(context.mend("numberIn", node), [made]);
}

/** Whether reading a key may give a method that only Espruino's objects have. */
export const isInherited = (key: string, object: Kinds): boolean =>
  EXTRA_METHODS.includes(` ${key} `) && object.mayLack(key);

const mayBeExtra = (key: Kinds, object: Kinds) =>
  key.mayBeText && !key.hasPunctuation && !isWritten(key, (text) => !isInherited(text, object));

/** Whether it is `record[key]`, inside a `for (const key in record)`. */
function isListedKey(context: Context, node: ts.ElementAccessExpression): boolean {
  const list = context.symbolOf(node.argumentExpression)?.valueDeclaration?.parent;
  return (
    !!list?.parent &&
    ts.isForInStatement(list.parent) &&
    list.parent.expression.getText() === node.expression.getText()
  );
}

/** A member that is read. A record with no such entry must not give one of Espruino's methods. */
export function mendEntry(context: Context, written: ts.Expression, made: Expression): Expression {
  const node = unwrap(written);
  if (made.kind !== "member" || context.isInMends(node)) return made;
  const object = context.typeOf((node as ts.ElementAccessExpression).expression);
  const mayBeInherited = ts.isElementAccessExpression(node)
    ? mayBeExtra(context.typeOf(node.argumentExpression), object) && !isListedKey(context, node)
    : isInherited(keyOf(made)!, object);
  if (!mayBeInherited) return made;
  return call(context.mend("entryIn", node), [made.object, made.key], made.place);
}

/** `in` and `instanceof`. */
export function mendTest(
  context: Context,
  node: ts.BinaryExpression,
  [left, right]: readonly Expression[],
): Expression {
  const isIn = node.operatorToken.kind === ts.SyntaxKind.InKeyword;
  const kind = context.typeOf(node.right);
  const plain = binary(left, isIn ? "in" : "instanceof", right);
  if (context.isInMends(node)) return plain;
  if (isIn)
    return mayBeExtra(context.typeOf(node.left), kind)
      ? call(context.mend("isKeyOf", node), [left, right])
      : plain;
  if (kind.isNamed("StringConstructor", "NumberConstructor", "BooleanConstructor"))
    context.refuse(node, "On Espruino a plain value is an instance too. Write typeof.");
  return kind.isNamed("ErrorConstructor") ? call(context.mend("isError", node), [left]) : plain;
}
