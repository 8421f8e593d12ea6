import type { BlockStatement, Expression, Literal, Node, Program } from "estree";
import {
  assignedNames,
  contains,
  countNames,
  hasEffect,
  identifier,
  reachable,
  rewrite,
  topFunctions,
  variableOf,
} from "./tree";

/** Past this many bytes in all, a string's copies cost more flash than its variable costs RAM. */
const MAX_COPIED_BYTES = 150;

/** Replaces each top-level variable that never changes by its value, or by the name that it stands for. */
export function propagateConstants(program: Program): boolean {
  const assigned = assignedNames(program);
  const counts = countNames(program);
  const fixed = new Set([...topFunctions(program).keys(), "undefined"]);
  for (const statement of program.body) {
    const name = variableOf(statement)?.name;
    if (name && !assigned.has(name)) fixed.add(name);
  }

  const values = new Map<string, Expression>();
  let changed = false;
  program.body = program.body.flatMap((statement): Program["body"] => {
    const variable = variableOf(statement);
    if (!variable || !fixed.has(variable.name)) return [statement];
    const value = variable.init ?? identifier("undefined");
    if (value.type === "ArrowFunctionExpression" || value.type === "FunctionExpression") {
      changed = true;
      const body: BlockStatement =
        value.body.type === "BlockStatement"
          ? value.body
          : { type: "BlockStatement", body: [{ type: "ReturnStatement", argument: value.body }] };
      return [
        { type: "FunctionDeclaration", id: identifier(variable.name), params: value.params, body },
      ];
    }
    const copies = counts.get(variable.name)! - 1;
    const cheap =
      value.type === "Literal" &&
      (typeof value.value !== "string" ||
        copies < 2 ||
        value.value.length * copies <= MAX_COPIED_BYTES);
    if (!cheap && !(value.type === "Identifier" && fixed.has(value.name))) return [statement];
    values.set(variable.name, value);
    return [];
  });

  const resolve = (value: Expression): Expression =>
    value.type === "Identifier" && values.has(value.name)
      ? resolve(values.get(value.name)!)
      : value;
  rewrite(program, (node) =>
    node.type === "Identifier" && values.has(node.name)
      ? { ...resolve(node), loc: node.loc }
      : undefined,
  );
  return changed || values.size > 0;
}

const OPERATORS: Record<string, ((a: never, b: never) => Literal["value"]) | undefined> = {
  "+": (a: number, b: number) => a + b,
  "-": (a: number, b: number) => a - b,
  "*": (a: number, b: number) => a * b,
  "/": (a: number, b: number) => a / b,
  "|": (a: number, b: number) => a | b,
  ">>": (a: number, b: number) => a >> b,
  ">": (a: number, b: number) => a > b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
};

/** Works out what is known at build time, and drops the branches that this rules out. */
export function foldConstants(program: Program): boolean {
  const assigned = assignedNames(program);
  const present = new Set(topFunctions(program).keys());
  for (const statement of program.body) {
    const { name = "", init } = variableOf(statement) ?? {};
    if (init?.type === "ObjectExpression" && !assigned.has(name)) present.add(name);
  }
  const truthOf = (node: Node): boolean | undefined => {
    if (node.type === "Literal") return !!node.value;
    if (node.type !== "Identifier") return undefined;
    return node.name === "undefined" ? false : present.has(node.name) || undefined;
  };

  return rewrite(program, (node): Node | undefined => {
    if (
      node.type === "BinaryExpression" &&
      node.left.type === "Literal" &&
      node.right.type === "Literal"
    ) {
      const value = OPERATORS[node.operator]?.(node.left.value as never, node.right.value as never);
      // A negative number is not a literal.
      if (value !== undefined && !(Number(value) < 0)) return { type: "Literal", value } as Literal;
    } else if (node.type === "UnaryExpression" && node.operator === "!") {
      const truth = truthOf(node.argument);
      if (truth !== undefined) return { type: "Literal", value: !truth };
    } else if (node.type === "LogicalExpression" && node.operator !== "??") {
      const truth = truthOf(node.left);
      if (truth !== undefined) return truth === (node.operator === "&&") ? node.right : node.left;
    } else if (node.type === "IfStatement" || node.type === "ConditionalExpression") {
      const truth = truthOf(node.test);
      if (truth !== undefined)
        return (truth ? node.consequent : node.alternate) ?? { type: "EmptyStatement" };
    } else if (node.type === "ChainExpression" && node.expression.type === "CallExpression") {
      const truth = truthOf(node.expression.callee);
      if (truth !== undefined)
        return truth ? { ...node.expression, optional: false } : identifier("undefined");
    } else if (node.type === "Property" && node.computed && node.key.type === "Literal") {
      // ES5 has no computed keys, so this one would be lowered to a chain of assignments.
      if (node.key.value !== "__proto__") return { ...node, computed: false };
    }
    return undefined;
  });
}

/** Drops the functions that nothing reaches, and the variables that nothing names. */
export function dropUnused(program: Program): boolean {
  const used = reachable(
    topFunctions(program),
    program.body.filter((node) => node.type !== "FunctionDeclaration"),
  );
  const counts = countNames(program);
  const before = program.body.length;
  program.body = program.body.filter((node) => {
    if (node.type === "FunctionDeclaration") return used.has(node.id.name);
    return counts.get(variableOf(node)?.name ?? "") !== 1 || contains(node, hasEffect);
  });
  return program.body.length < before;
}
