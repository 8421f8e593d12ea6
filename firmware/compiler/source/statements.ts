import ts from "typescript";
import {
  binary,
  block,
  declare,
  element,
  evaluate,
  literal,
  member,
  use,
  variable,
  type Block,
  type Case,
  type Expression,
  type Statement,
} from "../tree";
import { isAmbient, unwrap, type Context } from "./context";
import { expression } from "./expressions";
import { directiveIn, functionValue, refuseDirective } from "./functions";
import { isPattern, receive } from "./patterns";
import { outsideSubset, unsupported } from "./unsupported";

/** A block's functions exist from its start. Espruino hoists nothing, so they move there. */
export function statements(context: Context, nodes: readonly ts.Statement[]): Statement[] {
  const hoisted: Statement[] = [];
  const rest: Statement[] = [];
  for (const node of nodes)
    (ts.isFunctionDeclaration(node) ? hoisted : rest).push(...statement(context, node));
  return [...hoisted, ...rest];
}

function blockOf(context: Context, node: ts.Statement): Block {
  return block(statements(context, [node]), context.placeOf(node));
}

function leavesNoCode(node: ts.Statement): boolean {
  return (
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    ts.isEmptyStatement(node) ||
    (ts.isFunctionDeclaration(node) && !node.body) ||
    isAmbient(node)
  );
}

function statement(context: Context, node: ts.Statement): Statement[] {
  if (leavesNoCode(node)) return [];
  const place = context.placeOf(node);
  if (ts.isBlock(node)) return statements(context, node.statements);
  if (ts.isExpressionStatement(node)) return effect(context, node);
  if (ts.isVariableStatement(node)) return declarations(context, node.declarationList);
  if (ts.isFunctionDeclaration(node)) {
    const byDefault = node.modifiers?.find(({ kind }) => kind === ts.SyntaxKind.DefaultKeyword);
    if (byDefault) unsupported(context, byDefault);
    return [declare(context.declared(node.name!), functionValue(context, node))];
  }
  if (ts.isReturnStatement(node) || ts.isThrowStatement(node)) {
    const value = node.expression && expression(context, node.expression);
    const kind = ts.isReturnStatement(node) ? "return" : "throw";
    return [{ kind, value: value ?? literal(undefined, place), place }];
  }
  if (ts.isIfStatement(node)) {
    const test = expression(context, node.expression);
    const yes = blockOf(context, node.thenStatement);
    const no = node.elseStatement ? blockOf(context, node.elseStatement) : block([], place);
    return [{ kind: "if", test, yes, no, place }];
  }
  if (ts.isForStatement(node)) return countedLoop(context, node);
  if (ts.isForOfStatement(node)) return loopOverList(context, node);
  if (ts.isForInStatement(node)) return loopOverKeys(context, node);
  if (ts.isWhileStatement(node) || ts.isDoStatement(node)) {
    const [test, body] = [expression(context, node.expression), blockOf(context, node.statement)];
    return [{ kind: "loop", test, body, testsLast: ts.isDoStatement(node), place }];
  }
  if (ts.isContinueStatement(node)) return [{ kind: "continue", place }];
  if (ts.isBreakStatement(node)) return [breaking(context, node)];
  if (ts.isSwitchStatement(node)) return [switching(context, node)];
  if (ts.isTryStatement(node)) return [trying(context, node)];
  return unsupported(context, node);
}

function effect(context: Context, node: ts.ExpressionStatement): Statement[] {
  const directive = directiveIn(node);
  if (directive) refuseDirective(context, directive);
  const value = unwrap(node.expression);
  return ts.isBinaryExpression(value) && isPattern(value.left)
    ? receive(context, value.left, expression(context, value.right))
    : [evaluate(expression(context, value))];
}

function refuseVar(context: Context, list: ts.VariableDeclarationList): void {
  const scoping = list.flags & ts.NodeFlags.BlockScoped;
  if (scoping !== +ts.NodeFlags.Let && scoping !== +ts.NodeFlags.Const)
    outsideSubset(context, list, `\`${list.getFirstToken()!.getText()}\``, "Write let or const.");
}

function declarations(context: Context, list: ts.VariableDeclarationList): Statement[] {
  refuseVar(context, list);
  return list.declarations.flatMap(({ name, initializer }) =>
    receive(
      context,
      name,
      initializer ? expression(context, initializer) : literal(undefined, context.placeOf(name)),
    ),
  );
}

function countedLoop(context: Context, node: ts.ForStatement): Statement[] {
  const { initializer, condition, incrementor } = node;
  const place = context.placeOf(node);
  const start = !initializer
    ? []
    : ts.isVariableDeclarationList(initializer)
      ? declarations(context, initializer)
      : [evaluate(expression(context, initializer))];
  const test = condition ? expression(context, condition) : literal(true, place);
  const update = incrementor && expression(context, incrementor);
  return [...start, { kind: "loop", test, update, body: blockOf(context, node.statement), place }];
}

/** The body of a `for` that is given a value on each turn. */
function turnOf(context: Context, node: ts.ForInOrOfStatement, value: Expression): Block {
  let into: ts.ForInitializer | ts.BindingName = node.initializer;
  if (ts.isVariableDeclarationList(into)) {
    refuseVar(context, into);
    into = into.declarations[0].name;
  }
  return block([...receive(context, into, value), blockOf(context, node.statement)], value.place);
}

function loopOverList(context: Context, node: ts.ForOfStatement): Statement[] {
  if (node.awaitModifier) unsupported(context, node.awaitModifier);
  const place = context.placeOf(node);
  const [list, index] = [variable("list"), variable("index")];
  return [
    declare(list, expression(context, node.expression)),
    declare(index, literal(0, place)),
    {
      kind: "loop",
      test: binary(use(index, place), "<", member(use(list, place), "length")),
      update: { kind: "update", operator: "++", prefix: false, target: use(index, place), place },
      body: turnOf(context, node, element(use(list, place), use(index, place))),
      isForOf: true,
      place,
    },
  ];
}

function loopOverKeys(context: Context, node: ts.ForInStatement): Statement[] {
  const place = context.placeOf(node);
  const key = variable("key");
  const object = expression(context, node.expression);
  const body = turnOf(context, node, use(key, place));
  return [{ kind: "forIn", variable: key, object, body, place }];
}

function breaking(context: Context, node: ts.BreakStatement): Statement {
  const left = ts.findAncestor(
    node,
    (up) => ts.isIterationStatement(up, false) || ts.isSwitchStatement(up),
  );
  if (left && ts.isDoStatement(left))
    context.refuse(node, "Espruino runs the test of a do...while after a break. Write for (;;).");
  return { kind: "break", place: context.placeOf(node) };
}

function switching(context: Context, node: ts.SwitchStatement): Statement {
  const value = expression(context, node.expression);
  const cases = node.caseBlock.clauses.map((clause, index, all): Case => {
    const place = context.placeOf(clause);
    if (ts.isDefaultClause(clause) && index < all.length - 1)
      context.refuse(clause, "Espruino throws on a case after default. Put default last.");
    const test = ts.isCaseClause(clause) ? label(context, clause.expression) : undefined;
    const bare = clause.statements.find(
      (inner) => ts.isVariableStatement(inner) || ts.isFunctionDeclaration(inner),
    );
    if (bare) outsideSubset(context, bare, "A declaration in a bare case", "Put braces around it.");
    return {
      kind: "case",
      test,
      body: block(statements(context, clause.statements), place),
      place,
    };
  });
  return { kind: "switch", value, cases, place: context.placeOf(node) };
}

/** Espruino reads the value again for each case, so a case must have no effect on it. */
function label(context: Context, node: ts.Expression): Expression {
  const test = expression(context, node);
  const unsigned = test.kind === "unary" ? test.operand : test;
  if (!context.typeOf(node).isPrimitive || !["literal", "use"].includes(unsigned.kind))
    outsideSubset(context, node, "A case that is not a constant", "Write if and else.");
  return test;
}

function trying(context: Context, node: ts.TryStatement): Statement {
  if (node.finallyBlock)
    outsideSubset(
      context,
      node.finallyBlock,
      "`finally`, which loses a break, a continue or a throw on Espruino,",
      "Clean up after the try, and in a catch that throws again.",
    );
  const { variableDeclaration: caught, block: handling } = node.catchClause!;
  const place = context.placeOf(node);
  const error = variable("error");
  const body = blockOf(context, node.tryBlock);
  const named = caught ? receive(context, caught.name, use(error, place)) : [];
  const handler = block([...named, blockOf(context, handling)], place);
  return { kind: "try", body, variable: error, handler, place };
}
