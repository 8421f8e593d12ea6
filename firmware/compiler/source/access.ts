// Names, members and calls, and the chains that they make.
import ts from "typescript";
import {
  assign,
  binary,
  call,
  conditional,
  extended,
  global,
  literal,
  logical,
  member,
  sequence,
  use,
  type Expression,
  type Member,
  type Target,
} from "../tree";
import { isAmbient, isPath, unwrap, type Context } from "./context";
import { mendCall, mendEntry, mendValue } from "./differences";
import { builtInEffect, checkGlobal, checkMember } from "./library";
import type { Kinds } from "./types";
import { outsideSubset, unsupported } from "./unsupported";

/** The type of a parameter whose text is drawn, so that the build holds it to the font. */
const DRAWN_TYPE = "Lettering";
/** The methods that look for a value that they were given earlier. */
const SEEKING = ["indexOf", "removeListener"];

type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;
type Link = Access | ts.CallExpression;

export const isAccess = (node: ts.Node): node is Access =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);

export function name(context: Context, node: ts.MemberName): Expression {
  const place = context.placeOf(node);
  const symbol = context.symbolOf(node);
  const declaration = symbol?.valueDeclaration;
  if (node.text === "undefined" && !declaration) return literal(undefined, place);
  if (node.text === "arguments" && !declaration)
    outsideSubset(context, node, "`arguments`", "Name the parameters, or take an array.");
  if (!symbol) return global(node.text, place);
  if (declaration && (ts.isEnumDeclaration(declaration) || ts.isSourceFile(declaration)))
    outsideSubset(context, node, `${node.text} as a value`, "Name one of its members.");
  if (declaration && !isAmbient(declaration)) return use(context.variableOf(symbol), place);
  const bound = context.bound.get(symbol.name);
  if (bound && declaration?.getSourceFile().isDeclarationFile) return use(bound, place);
  checkGlobal(context, node, symbol);
  return mendValue(context, node) ?? global(symbol.name, place);
}

/** An enum's member, or an export of a module that was imported whole. */
function qualified(context: Context, node: Access): Expression | undefined {
  const key = ts.isPropertyAccessExpression(node) ? node.name : node.argumentExpression;
  const owner = context.symbolOf(node.expression)?.valueDeclaration;
  if (owner && ts.isSourceFile(owner) && ts.isMemberName(key)) return name(context, key);
  const declaration = context.symbolOf(key)?.valueDeclaration;
  if (!owner || !ts.isEnumDeclaration(owner) || !declaration || !ts.isEnumMember(declaration))
    return undefined;
  const value = context.checker.getConstantValue(declaration);
  if (value === undefined)
    outsideSubset(context, declaration, "A computed member of an enum", "Give it a constant.");
  return literal(value, context.placeOf(node));
}

function memberOf(context: Context, node: Access, object: Expression): Member {
  const objectType = context.typeOf(node.expression);
  const key = ts.isPropertyAccessExpression(node) ? node.name : unwrap(node.argumentExpression);
  const place = context.placeOf(key);
  if (ts.isPropertyAccessExpression(node) || ts.isStringLiteralLike(key)) {
    const { text } = key as ts.Identifier;
    checkMember(context, key, objectType, text);
    const field = context.symbolOf(key);
    const required =
      !/\W/.test(text) && !!field?.valueDeclaration && !(field.flags & ts.SymbolFlags.Optional);
    return extended(member(object, text, place), { required });
  }
  const keyType = context.typeOf(node.argumentExpression);
  if (!keyType.isPrimitive) context.refuse(key, "A key must be a number or a string.");
  for (const value of keyType.values) {
    if (typeof value === "string") checkMember(context, key, objectType, value);
    else if (value < 0 && objectType.isList && keyType.each.length === 1)
      context.refuse(key, "Espruino throws on a negative index. Count from the length.");
  }
  return {
    kind: "member",
    object,
    key: context.translate.expression(context, key),
    by: keyType.isNumber ? "number" : "text",
    punctuated: keyType.hasPunctuation,
    bytes: objectType.isTypedArray ? "always" : objectType.mayBeTypedArray ? "maybe" : undefined,
    place,
  };
}

export function callOf(
  context: Context,
  node: ts.CallExpression | ts.NewExpression,
  callee: Expression,
): Expression {
  const signatures = context.typeOf(node.expression).signatures;
  const isDrawn = (index: number) =>
    signatures.some(({ parameters }) => {
      const declaration = parameters[index]?.valueDeclaration;
      return (
        declaration && ts.isParameter(declaration) && declaration.type?.getText() === DRAWN_TYPE
      );
    });
  const method = ts.isPropertyAccessExpression(node.expression) ? node.expression.name.text : "";
  const args = (node.arguments ?? []).map((arg, index) => {
    const value = context.translate.expression(context, arg);
    if (isDrawn(index)) context.marks.drawn.add(value);
    if (SEEKING.includes(method) && context.typeOf(arg).mayBeFunction)
      context.marks.compared.add(value);
    return value;
  });
  const made = extended(call(callee, args, context.placeOf(node)), {
    construct: ts.isNewExpression(node),
    builtIn: builtInEffect(context, node),
  });
  return mendCall(context, node, made);
}

/** A test that a value is neither undefined nor null. Espruino's `"null" == null` is true. */
export function isPresent(first: Expression, again: () => Expression, type: Kinds): Expression {
  if (type.isTruthyIfPresent) return first;
  const defined = binary(first, "!==", literal(undefined, first.place));
  if (!type.mayBeNull) return defined;
  return logical(defined, "&&", binary(again(), "!==", literal(null, first.place)));
}

/** A member or a call. After a `?.` that finds nothing, the rest of the chain is skipped. */
export function chain(context: Context, node: Link): Expression {
  const tests: Expression[] = [];
  const value = follow(context, node, tests);
  return tests.reduceRight(
    (rest, test) => conditional(test, rest, literal(undefined, test.place)),
    value,
  );
}

function follow(context: Context, node: Link, tests: Expression[]): Expression {
  const known = isAccess(node) && qualified(context, node);
  if (known) return known;
  let inner: ts.Expression = node.expression;
  while (ts.isNonNullChain(inner)) inner = inner.expression;
  let subject =
    ts.isOptionalChain(node) && ts.isOptionalChain(inner)
      ? follow(context, inner as Link, tests)
      : context.translate.expression(context, inner);
  if (node.questionDotToken) {
    // A method must still be called on its object.
    const [first, again] =
      subject.kind === "member" && ts.isCallExpression(node)
        ? reusableTarget(context, subject)
        : context.reusable(subject);
    tests.push(isPresent(first, again, context.typeOf(inner)));
    subject = again();
  }
  if (!isAccess(node)) return callOf(context, node, subject);
  return mendEntry(context, node, memberOf(context, node, subject));
}

/** As `Context.reusable`, for what is then called or assigned to. */
function reusableTarget(context: Context, target: Target): [Expression, () => Target] {
  if (target.kind !== "member" || isPath(target))
    return context.reusable(target) as [Expression, () => Target];
  const [object, objectAgain] = context.reusable(target.object, false);
  const [key, keyAgain] = context.reusable(target.key, target.key.kind === "literal");
  const again = () => ({ ...target, object: objectAgain(), key: keyAgain() });
  return [sequence([object, key, again()], target.place), again];
}

/** What an assignment, a count or a `delete` changes. */
export function targetOf(context: Context, written: ts.Expression): Target {
  const node = unwrap(written);
  const resizes =
    ts.isPropertyAccessExpression(node) &&
    node.name.text === "length" &&
    context.typeOf(node.expression).hasArray;
  if (resizes)
    context.refuse(node, "Espruino throws when an array's .length is set. Write splice().");
  const target =
    isAccess(node) && !ts.isOptionalChain(node)
      ? (qualified(context, node) ??
        memberOf(context, node, context.translate.expression(context, node.expression)))
      : context.translate.expression(context, node);
  const assignable = target.kind === "use" || target.kind === "global" || target.kind === "member";
  return assignable ? target : unsupported(context, node);
}

/** `a ||= b`, `a &&= b` and `a ??= b`. */
export function logicalAssignment(
  context: Context,
  node: ts.BinaryExpression,
  operator: "||" | "&&" | "??",
): Expression {
  const [steps, again] = reusableTarget(context, targetOf(context, node.left));
  const before = steps.kind === "sequence" ? steps.items.slice(0, -1) : [];
  const read = () => mendEntry(context, node.left, again());
  const first = sequence([...before, read()], steps.place);
  const store = assign(again(), context.translate.expression(context, node.right));
  if (operator !== "??") return logical(first, operator, store);
  return conditional(isPresent(first, read, context.typeOf(node.left)), read(), store);
}
