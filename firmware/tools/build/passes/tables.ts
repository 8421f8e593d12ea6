import type { ArrayExpression, CallExpression, Expression, Node, Program } from "estree";
import { LOADER_NAME } from "./page";
import { assignedNames, eachName, rewrite, variableOf } from "./tree";

function isPaged(node: Node | null): node is CallExpression {
  return (
    node?.type === "CallExpression" &&
    node.callee.type === "Identifier" &&
    node.callee.name === LOADER_NAME
  );
}

/**
 * A top-level list of paged functions would define them all at launch and hold them in RAM. If it is
 * only ever indexed or measured, `list[i]` becomes `cold$([3, 8, 9][i])`, and the list goes.
 */
export function pageTables(program: Program): void {
  const assigned = assignedNames(program);
  const tables = new Map<string, CallExpression[]>();
  for (const statement of program.body) {
    const { name = "", init } = variableOf(statement) ?? {};
    if (init?.type === "ArrayExpression" && init.elements.length && init.elements.every(isPaged))
      if (!assigned.has(name)) tables.set(name, init.elements);
  }

  const tableOf = (node: Node) =>
    node.type === "MemberExpression" && node.object.type === "Identifier" ? node.object.name : "";
  eachName(program, (node, parent) => {
    const declares = parent.type === "VariableDeclarator" && parent.id === node;
    const reads =
      parent.type === "MemberExpression" &&
      parent.object === node &&
      (parent.computed || (parent.property as { name: string }).name === "length");
    if (!declares && !reads) tables.delete(node.name);
  });
  rewrite(program, (node) => {
    if (node.type === "AssignmentExpression") tables.delete(tableOf(node.left));
    return undefined;
  });

  program.body = program.body.filter((node) => !tables.has(variableOf(node)?.name ?? ""));
  rewrite(program, (node) => {
    const table = tables.get(tableOf(node));
    if (!table || node.type !== "MemberExpression") return undefined;
    if (!node.computed) return { type: "Literal", value: table.length };
    const indexes: ArrayExpression = {
      type: "ArrayExpression",
      elements: table.map((call) => call.arguments[0] as Expression),
    };
    return { ...table[0], arguments: [{ ...node, object: indexes }] };
  });
}
