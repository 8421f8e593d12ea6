// On Espruino a call costs as much as three statements, and a function six blocks of RAM.
import type {
  BlockStatement,
  CallExpression,
  Expression,
  FunctionDeclaration,
  Identifier,
  Node,
  Program,
  Statement,
} from "estree";
import { walk } from "estree-walker";
import {
  assignedNames,
  contains,
  countNames,
  declare,
  directiveOf,
  eachName,
  hasEffect,
  identifier,
  isFunction,
  rewrite,
  statementsOf,
  topFunctions,
  variableOf,
} from "./tree";

/**
 * Inlines every "inline" function into the "ram" functions that call it. Elsewhere, inlines a
 * function that is used once, unless that would put its text in a branch: Espruino scans the
 * branches that it skips.
 */
export function inlineCalls(program: Program): boolean {
  const functions = topFunctions(program);
  const counts = countNames(program);
  const outer = new Set(program.body.map((node) => variableOf(node)?.name));
  const changing = [...assignedNames(program)].filter((name) => outer.has(name));
  /** One change to a function at a time: its callees are copied as they stand. */
  const moved = new Set<FunctionDeclaration>();
  const bodies = new Set<Node>();
  let changed = false;

  for (const caller of functions.values()) {
    const hot = directiveOf(caller) === "ram";
    if (moved.has(caller) || directiveOf(caller) === "inline") continue;
    const names = { assigned: new Set([...changing, ...assignedNames(caller)]), taken: counts };
    const calleeOf = (node: Node, always: boolean) => {
      if (node.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
      const callee = functions.get(node.callee.name);
      if (
        !callee ||
        callee === caller ||
        callee.params.some((param) => param.type !== "Identifier")
      )
        return undefined;
      const once =
        always &&
        counts.get(callee.id.name) === 2 &&
        (directiveOf(callee) ?? "inline") === "inline";
      return (hot ? directiveOf(callee) === "inline" : once) ? callee : undefined;
    };
    changed =
      rewrite(caller, (node, parent) => {
        const call = node.type === "ExpressionStatement" ? node.expression : node;
        const callee = calleeOf(call, call === node || parent === caller.body);
        const inlined = callee && expand(callee, call as CallExpression, call !== node, names);
        if (inlined) moved.add(callee);
        if (inlined && call !== node) bodies.add(inlined);
        // An inlined body declares only new names, so it needs no braces of its own.
        if (node.type === "BlockStatement")
          node.body = node.body.flatMap((inner) =>
            bodies.has(inner) ? (inner as BlockStatement).body : inner,
          );
        return inlined;
      }) || changed;
  }
  return changed;
}

interface Names {
  assigned: Set<string>;
  taken: Map<string, number>;
}

function expand(
  original: FunctionDeclaration,
  call: CallExpression,
  asStatement: boolean,
  names: Names,
): Node | undefined {
  const [first, second] = statementsOf(original);
  const isExpression = !second && first?.type === "ReturnStatement" && !!first.argument;
  if (asStatement ? returns(original) : !isExpression) return undefined;
  if (call.arguments.length > original.params.length) return undefined;

  const callee = freshCopy(original, names.taken);
  const body: BlockStatement = { type: "BlockStatement", body: statementsOf(callee) };
  const args = call.arguments as Expression[];
  const bindings: Statement[] = [];
  const substitutes = new Map<string, Expression>();
  (callee.params as Identifier[]).forEach(({ name }, i) => {
    const arg = args[i] ?? identifier("undefined");
    if (canSubstitute(name, arg, body, args, names)) substitutes.set(name, arg);
    else bindings.push(declare("let", name, arg));
  });
  if (bindings.length && !asStatement) return undefined;
  rewrite(body, (node) =>
    node.type === "Identifier" ? structuredClone(substitutes.get(node.name)) : undefined,
  );
  return asStatement
    ? { ...body, body: [...bindings, ...body.body] }
    : (body.body[0] as { argument: Expression }).argument;
}

function returns(callee: FunctionDeclaration): boolean {
  let found = false;
  walk(callee.body, {
    enter(node) {
      if (isFunction(node)) this.skip();
      found ||= node.type === "ReturnStatement";
    },
  });
  return found;
}

/** A copy in which everything that the function declares has a new name. */
function freshCopy(original: FunctionDeclaration, taken: Map<string, number>): FunctionDeclaration {
  const copy = structuredClone(original);
  const renamed = new Map<string, string>();
  eachName(copy, (node, parent) => {
    const declares =
      (parent.type === "VariableDeclarator" && parent.id === node) ||
      (isFunction(parent) && parent.body !== node && node !== copy.id) ||
      parent.type === "ArrayPattern";
    if (!declares || renamed.has(node.name)) return;
    const name = `${node.name.split("$")[0]}$${taken.size}`;
    let unique = name;
    while (taken.has(unique)) unique += "_";
    taken.set(unique, 1);
    renamed.set(node.name, unique);
  });
  eachName(copy, (node) => (node.name = renamed.get(node.name) ?? node.name));
  return copy;
}

/** Whether reading `arg` wherever the body reads `param` gives what the call would have passed. */
function canSubstitute(
  param: string,
  arg: Expression,
  body: BlockStatement,
  args: Expression[],
  names: Names,
): boolean {
  if (assignedNames(body).has(param)) return false;
  if (arg.type === "Literal") return true;
  if (args.some((other) => contains(other, hasEffect)))
    return arg.type === "Identifier" && !names.assigned.has(arg.name);
  if (arg.type === "Identifier" && !names.assigned.has(arg.name)) return true;
  // Otherwise it must be read once, at once: before any effect, and in no loop or closure.
  if (countNames(body).get(param) !== 1) return false;
  let safe = true;
  let reached = false;
  walk(body, {
    enter(node) {
      if (node.type === "Identifier" && node.name === param) reached = true;
      if (!reached && (isFunction(node) || /^(For|While|DoWhile)/.test(node.type))) safe = false;
    },
    leave(node) {
      if (!reached && hasEffect(node)) safe = false;
    },
  });
  return safe;
}
