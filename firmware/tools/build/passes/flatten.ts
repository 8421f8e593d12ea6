import type { Expression, Program, Property } from "estree";
import { assignedNames, declare, eachName, identifier, rewrite, variableOf } from "./tree";

/**
 * Turns a top-level record that is only ever used as `record.field` into one variable a field.
 * That halves the look-ups, and lets the other passes see which fields are constants.
 */
export function flattenRecords(program: Program): boolean {
  const assigned = assignedNames(program);
  const records = new Map<string, Map<string, Expression | undefined>>();
  for (const statement of program.body) {
    const variable = variableOf(statement);
    if (variable?.init?.type !== "ObjectExpression" || assigned.has(variable.name)) continue;
    const fields = variable.init.properties as Property[];
    if (
      fields.every(
        (field) => field.kind === "init" && !field.computed && field.key.type === "Identifier",
      )
    )
      records.set(
        variable.name,
        new Map(
          fields.map((field) => [(field.key as { name: string }).name, field.value as Expression]),
        ),
      );
  }

  eachName(program, (node, parent) => {
    const fields = records.get(node.name);
    if (!fields || (parent.type === "VariableDeclarator" && parent.id === node)) return;
    if (parent.type !== "MemberExpression" || parent.computed) records.delete(node.name);
    else {
      const field = (parent.property as { name: string }).name;
      fields.set(field, fields.get(field));
    }
  });

  program.body = program.body.flatMap((statement) => {
    const name = variableOf(statement)?.name ?? "";
    const fields = records.get(name);
    return fields
      ? [...fields].map(([field, value]) => declare("var", `${name}$${field}`, value))
      : [statement];
  });
  rewrite(program, (node) => {
    if (
      node.type !== "MemberExpression" ||
      node.object.type !== "Identifier" ||
      !records.has(node.object.name)
    )
      return;
    return {
      ...identifier(`${node.object.name}$${(node.property as { name: string }).name}`),
      loc: node.loc,
    };
  });
  return records.size > 0;
}
