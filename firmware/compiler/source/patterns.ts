// Destructuring, as one declaration or assignment for each name.
import ts from "typescript";
import {
  assign,
  binary,
  conditional,
  declare,
  evaluate,
  literal,
  member,
  use,
  incidental,
  type Expression,
  type Statement,
} from "../tree";
import { targetOf } from "./access";
import { unwrap, type Context } from "./context";
import { isInherited } from "./differences";
import { expression, keyFrom } from "./expressions";
import { checkMember } from "./library";
import { Kinds } from "./types";
import { outsideSubset, unsupported } from "./unsupported";

type Pattern = ts.BindingPattern | ts.ArrayLiteralExpression | ts.ObjectLiteralExpression;
type Receiver = ts.BindingName | ts.Expression;

interface Part {
  key: string | number;
  into: Receiver;
  fallback?: ts.Expression;
}

export const isPattern = (node: ts.Node): node is Pattern =>
  ts.isArrayBindingPattern(node) ||
  ts.isObjectBindingPattern(node) ||
  ts.isArrayLiteralExpression(node) ||
  ts.isObjectLiteralExpression(node);

/** Gives `value` to a name or a pattern, which declares its variables or else assigns to them. */
export function receive(
  context: Context,
  into: Receiver,
  value: Expression,
  fallback?: ts.Expression,
): Statement[] {
  const { place } = value;
  const kept = incidental("whole");
  const whole = () => use(kept, place);
  if (fallback) {
    const missing = binary(whole(), "===", literal(undefined, place));
    const chosen = conditional(missing, expression(context, fallback), whole());
    return [declare(kept, value), ...receive(context, into, chosen)];
  }
  if (isPattern(into))
    return [
      declare(kept, value),
      ...partsOf(context, into).flatMap((part) => {
        const field = member(whole(), part.key, context.placeOf(part.into));
        return receive(context, part.into, field, part.fallback);
      }),
    ];
  const { parent } = into;
  const declares =
    ts.isVariableDeclaration(parent) || ts.isBindingElement(parent) || ts.isParameter(parent);
  if (declares && ts.isIdentifier(into)) return [declare(context.declared(into), value)];
  return [evaluate(assign(targetOf(context, into), value))];
}

function partsOf(context: Context, pattern: Pattern): Part[] {
  const { checker } = context;
  const assigned = ts.isArrayLiteralExpression(pattern) || ts.isObjectLiteralExpression(pattern);
  const type = assigned
    ? new Kinds(checker, checker.getTypeOfAssignmentPattern(pattern))
    : context.typeOf(pattern);
  const elements: readonly ts.Node[] = ts.isObjectLiteralExpression(pattern)
    ? pattern.properties
    : pattern.elements;
  const byName = ts.isObjectLiteralExpression(pattern) || ts.isObjectBindingPattern(pattern);
  return elements.flatMap((node, index) => {
    if (ts.isOmittedExpression(node)) return [];
    const { name, ...part } = partOf(context, node);
    const key = byName ? keyFrom(context, name as ts.PropertyName) : index;
    if (byName) checkMember(context, node, type, String(key));
    if (isInherited(String(key), type))
      context.refuse(node, `Every object on Espruino has a .${key}. Read it without a pattern.`);
    return [{ key, ...part }];
  });
}

function partOf(context: Context, node: ts.Node): Omit<Part, "key"> & { name?: ts.Node } {
  if (ts.isBindingElement(node)) {
    if (node.dotDotDotToken) unsupported(context, node.dotDotDotToken);
    return { name: node.propertyName ?? node.name, into: node.name, fallback: node.initializer };
  }
  if (ts.isShorthandPropertyAssignment(node))
    return { name: node.name, into: node.name, fallback: node.objectAssignmentInitializer };
  if (ts.isPropertyAssignment(node))
    return { ...partOf(context, node.initializer), name: node.name };
  if (!ts.isExpression(node) || ts.isSpreadElement(node)) return unsupported(context, node);
  const hasFallback =
    ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  const into = unwrap(hasFallback ? node.left : node);
  if (hasFallback && !ts.isIdentifier(into) && !isPattern(into))
    outsideSubset(context, node, "A default for a member in a pattern", "Write ?? afterwards.");
  return { into, fallback: hasFallback ? node.right : undefined };
}
