import ts from "typescript";
import {
  assign,
  binary,
  conditional,
  extended,
  literal,
  logical,
  sequence,
  type Expression,
  type Member,
} from "../tree";
import { callOf, chain, isAccess, isPresent, logicalAssignment, name, targetOf } from "./access";
import { SPECIAL_KEYS } from "./built-ins";
import { isAmbient, unwrap, type Context } from "./context";
import { mendOperand, mendTest } from "./differences";
import { regex } from "./regex";
import { outsideSubset, unsupported } from "./unsupported";

const { SyntaxKind: Syntax } = ts;

const ARITHMETIC = "+ - * / % & | ^ << >> >>>".split(" ");
const ORDERING = "< > <= >=".split(" ");

export function expression(context: Context, written: ts.Expression): Expression {
  const node = unwrap(written);
  const place = context.placeOf(node);
  const part = (inner: ts.Expression) => expression(context, inner);
  if (ts.isIdentifier(node)) return name(context, node);
  if (isAccess(node) || ts.isCallExpression(node)) return chain(context, node);
  if (ts.isNumericLiteral(node)) return literal(Number(node.text), place);
  if (ts.isStringLiteralLike(node)) return text(context, node);
  if (node.kind === Syntax.TrueKeyword) return literal(true, place);
  if (node.kind === Syntax.FalseKeyword) return literal(false, place);
  if (node.kind === Syntax.NullKeyword) return literal(null, place);
  if (ts.isBinaryExpression(node)) return operation(context, node);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return unary(context, node);
  if (ts.isConditionalExpression(node))
    return conditional(part(node.condition), part(node.whenTrue), part(node.whenFalse));
  if (ts.isArrowFunction(node) || ts.isFunctionExpression(node))
    return context.translate.functionValue(context, node);
  if (ts.isObjectLiteralExpression(node)) return record(context, node);
  if (ts.isArrayLiteralExpression(node))
    return { kind: "array", items: node.elements.map(part), place };
  if (ts.isNewExpression(node)) return construction(context, node);
  if (ts.isTemplateExpression(node)) return template(context, node);
  if (ts.isVoidExpression(node))
    return sequence([part(node.expression), literal(undefined, place)], place);
  if (ts.isTypeOfExpression(node))
    return { kind: "unary", operator: "typeof", operand: part(node.expression), place };
  if (ts.isDeleteExpression(node)) return deletion(context, node);
  return ts.isRegularExpressionLiteral(node) ? regex(context, node) : unsupported(context, node);
}

function text(context: Context, node: ts.LiteralLikeNode): Expression {
  const [foreign] = /[^\0-\x7f]/u.exec(node.text) ?? [];
  if (foreign)
    context.refuse(
      node,
      `"${foreign}" is not ASCII, which is all that the font has and that every Espruino stores alike. ` +
        "Reword the text, or keep bytes in a Uint8Array.",
    );
  return literal(node.text, context.placeOf(node));
}

/** An operand that JavaScript converts. Converting an object reads it, which the passes must see. */
function primitive(context: Context, node: ts.Expression): Expression {
  if (!context.typeOf(node).isPrimitive)
    outsideSubset(
      context,
      node,
      "An operand that may be an object",
      "Convert it first: String(x), or join().",
    );
  return expression(context, node);
}

function template(context: Context, node: ts.TemplateExpression): Expression {
  return node.templateSpans.reduce(
    (start: Expression, span) => {
      const joined = binary(start, "+", primitive(context, span.expression));
      return span.literal.text ? binary(joined, "+", text(context, span.literal)) : joined;
    },
    text(context, node.head),
  );
}

function unary(
  context: Context,
  node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression,
): Expression {
  const place = context.placeOf(node);
  const operator = ts.tokenToString(node.operator)!;
  if (operator === "++" || operator === "--") {
    const prefix = ts.isPrefixUnaryExpression(node);
    return { kind: "update", operator, prefix, target: targetOf(context, node.operand), place };
  }
  const operand =
    operator === "!"
      ? expression(context, node.operand)
      : mendOperand(context, node.operand, primitive(context, node.operand));
  return { kind: "unary", operator, operand, place };
}

function operation(context: Context, node: ts.BinaryExpression): Expression {
  const operator = ts.tokenToString(node.operatorToken.kind)!;
  const sides = (translate = expression) =>
    [translate(context, node.left), translate(context, node.right)] as const;
  if (operator === ",") return sequence([...sides()], context.placeOf(node));
  if (operator === "||=" || operator === "&&=" || operator === "??=")
    return logicalAssignment(context, node, operator.slice(0, 2) as "||" | "&&" | "??");
  if (operator.endsWith("=") && ["", ...ARITHMETIC].includes(operator.slice(0, -1)))
    return assignment(context, node, operator.slice(0, -1));
  const converts = ARITHMETIC.includes(operator) || ORDERING.includes(operator);
  const [left, right] = sides(converts ? primitive : expression);
  if (operator === "&&" || operator === "||") return logical(left, operator, right);
  if (operator === "in" || operator === "instanceof") return mendTest(context, node, [left, right]);
  if (ORDERING.includes(operator)) checkOrdering(context, node);
  if (operator === "??") {
    const type = context.typeOf(node.left);
    if (type.isTruthyIfPresent) return logical(left, "||", right);
    const [first, again] = context.reusable(left);
    return conditional(isPresent(first, again, type), again(), right);
  }
  if (operator === "===" || operator === "!==") {
    if (context.typeOf(node.left).mayBeFunction && context.typeOf(node.right).mayBeFunction)
      context.marks.compared.add(left).add(right);
  } else if (!converts) unsupported(context, node.operatorToken);
  const isSum = operator === "+" || operator === "-";
  const numeric = isSum && [node.left, node.right].every((side) => isSurelyNumber(context, side));
  return extended(binary(left, operator, right), { numeric });
}

/** Text that is compared with a number is read as one, which Espruino does in its own way. */
function checkOrdering(context: Context, node: ts.BinaryExpression): void {
  const types = [node.left, node.right].map((side) => context.typeOf(side));
  if (types.some((type) => type.mayBeText) && !types.every((type) => type.isText))
    outsideSubset(context, node, "Comparing text with what may be none", "Write Number() first.");
}

/** An item may lie past the end of its list, whatever its type says. */
const isSurelyNumber = (context: Context, node: ts.Expression) =>
  !ts.isElementAccessExpression(unwrap(node)) && context.typeOf(unwrap(node)).isSurelyNumber;

function assignment(context: Context, node: ts.BinaryExpression, operator: string): Expression {
  const left = unwrap(node.left);
  if (ts.isArrayLiteralExpression(left) || ts.isObjectLiteralExpression(left))
    outsideSubset(
      context,
      left,
      "Destructuring inside an expression",
      "Give it its own statement.",
    );
  const target = targetOf(context, left);
  const stored = target.kind === "member" && target.bytes && !operator && isAccess(left);
  return extended(assign(target, (operator ? primitive : expression)(context, node.right)), {
    operator,
    appends: operator === "+" && !context.typeOf(node).isNumber,
    fits: stored && context.typeOf(node.right).fits(context.typeOf(left.expression)),
  });
}

function deletion(context: Context, node: ts.DeleteExpression): Expression {
  // On Espruino, deleting what is not there gives false.
  if (!ts.isExpressionStatement(node.parent))
    outsideSubset(context, node, "The result of `delete`", "Give it its own statement.");
  const target = targetOf(context, node.expression) as Member;
  if (target.kind !== "member") unsupported(context, node);
  return { kind: "delete", target, place: context.placeOf(node) };
}

function construction(context: Context, node: ts.NewExpression): Expression {
  const declaration = context.symbolOf(node.expression)?.valueDeclaration;
  if (declaration && !isAmbient(declaration))
    outsideSubset(
      context,
      node,
      "`new` on what is not built in",
      "Return a record from a function.",
    );
  return callOf(context, node, expression(context, node.expression));
}

/** The key of a field, in a record or a pattern. */
export function keyFrom(context: Context, node: ts.PropertyName): string {
  if (!ts.isComputedPropertyName(node)) return node.text;
  const type = context.typeOf(node.expression);
  const value = expression(context, node.expression);
  if (type.each.length > 1 || !type.values.length || !["use", "literal"].includes(value.kind))
    outsideSubset(context, node, "A key that is not a constant", "Assign record[key] afterwards.");
  return String(type.values[0]);
}

function record(context: Context, node: ts.ObjectLiteralExpression): Expression {
  const keys: string[] = [];
  const values = node.properties.map((field) => {
    if (ts.isSpreadAssignment(field) || ts.isAccessor(field)) return unsupported(context, field);
    const key = keyFrom(context, field.name);
    if (SPECIAL_KEYS.includes(key))
      outsideSubset(context, field, `A field named ${key}`, "Give it another name, and call that.");
    if (keys.includes(key)) context.refuse(field, `The field ${key} is given twice.`);
    keys.push(key);
    if (ts.isMethodDeclaration(field)) return context.translate.functionValue(context, field);
    return expression(context, ts.isPropertyAssignment(field) ? field.initializer : field.name);
  });
  return { kind: "record", keys, values, place: context.placeOf(node) };
}
