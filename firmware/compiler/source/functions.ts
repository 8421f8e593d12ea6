import { closest, distance } from "fastest-levenshtein";
import ts from "typescript";
import { withCopies } from "../passes/turns";
import {
  block,
  declare,
  invoked,
  returning,
  use,
  variable,
  type Directive,
  type Expression,
  type Func,
  type Statement,
} from "../tree";
import type { Context, Written } from "./context";
import { expression } from "./expressions";
import { countersIn } from "./counters";
import { isPattern, receive } from "./patterns";
import { unsupported } from "./unsupported";

const DIRECTIVES: Directive[] = ["ram", "cold"];

export function directiveIn(node: ts.Node | undefined): ts.StringLiteralLike | undefined {
  const value = node && ts.isExpressionStatement(node) ? node.expression : undefined;
  return value && ts.isStringLiteralLike(value) ? value : undefined;
}

export function refuseDirective(context: Context, node: ts.StringLiteralLike): never {
  const { text } = node;
  const nearest = closest(text, DIRECTIVES);
  if (nearest === text)
    context.refuse(
      node,
      `"${text}" must be the first statement of a function, which takes one directive.`,
    );
  const advice =
    distance(text, nearest) <= 2
      ? `Did you mean "${nearest}"?`
      : `Use one of: ${DIRECTIVES.join(", ")}.`;
  return context.refuse(node, `Unknown directive "${text}". ${advice}`);
}

function nameOf(node: Written): string | undefined {
  const name = ts.getNameOfDeclaration(node);
  return name && ts.isIdentifier(name) ? name.text : undefined;
}

function translate(context: Context, node: Written): Func {
  const async = node.modifiers?.find(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword);
  const unusual = async ?? node.asteriskToken;
  if (unusual) unsupported(context, unusual);
  const { func: outer, within } = context;
  const name = nameOf(node) ?? (within ? `(in ${within})` : "(unnamed)");
  context.within = nameOf(node) ?? within;
  const place = context.placeOf(node);
  const func: Func = { kind: "function", name, params: [], body: block([], place), place };
  context.func = func;
  const body = [...parameters(context, node, func), ...bodyOf(context, node.body!, func)];
  // By now the function holds the declarations of any temporaries.
  func.body = block([...func.body.statements, ...body], place);
  Object.assign(context, { func: outer, within });
  return func;
}

function parameters(context: Context, node: Written, func: Func): Statement[] {
  return node.parameters.flatMap(({ name, initializer, dotDotDotToken }) => {
    if (dotDotDotToken) unsupported(context, dotDotDotToken);
    if (name.getText() === "this") return [];
    const plain = !isPattern(name) && !initializer;
    const param = plain ? context.declared(name) : variable("given");
    func.params.push(param);
    return plain ? [] : receive(context, name, use(param, context.placeOf(name)), initializer);
  });
}

function bodyOf(context: Context, body: ts.ConciseBody, func: Func): Statement[] {
  if (!ts.isBlock(body)) return [returning(expression(context, body))];
  const directive = directiveIn(body.statements[0]);
  func.directive = DIRECTIVES.find((known) => known === directive?.text);
  return context.translate.statements(context, body.statements.slice(func.directive ? 1 : 0));
}

export function functionValue(context: Context, node: Written): Expression {
  const func = translate(context, node);
  const { place } = func;
  let value: Expression = func;
  // The name of a function expression is known only inside it.
  if (ts.isFunctionExpression(node) && node.name) {
    const self = context.declared(node.name);
    value = invoked([], [declare(self, func), returning(use(self, place))], []);
  }
  const counters = countersIn(context, node);
  return counters.length ? withCopies(value, counters) : value;
}
