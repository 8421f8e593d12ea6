import type { Node, Program, Statement } from "estree";
import { countNames, declare, directiveOf, identifier, rewrite, topFunctions, variableOf } from "./tree";

/** Espruino hoists nothing, so each block's functions move to its top. The build's own directives go. */
export function hoistFunctions(program: Program): void {
  const rank = (node: Node) => ("directive" in node ? 0 : node.type === "FunctionDeclaration" ? 1 : 2);
  rewrite(program, (node) => {
    if (node.type !== "BlockStatement") return;
    const kept = node.body.filter((statement) => !("directive" in statement) || statement.directive === "ram");
    return { ...node, body: kept.sort((a, b) => rank(a) - rank(b)) };
  });
}

/**
 * Espruino finds a name by scanning its scope in order of declaration. So the names that the "ram"
 * functions use are declared first, then the other variables, then the functions, busiest first.
 */
export function orderTopLevel(program: Program): void {
  const counts = countNames(program);
  const functions = topFunctions(program);
  const hot = countNames({ ...program, body: [...functions.values()].filter((node) => directiveOf(node) === "ram") });
  const byUse = (a: string, b: string) => (hot.get(b) ?? 0) - (hot.get(a) ?? 0) || counts.get(b)! - counts.get(a)!;

  const names = [...functions.keys()].filter((name) => hot.has(name));
  const statements: Statement[] = [];
  for (const statement of program.body as Statement[]) {
    const variable = variableOf(statement);
    if (variable) names.push(variable.name);
    if (variable?.init) {
      const assignment = { type: "AssignmentExpression", operator: "=", left: identifier(variable.name), right: variable.init } as const;
      statements.push({ type: "ExpressionStatement", expression: assignment });
    } else if (!variable && statement.type !== "FunctionDeclaration") statements.push(statement);
  }
  program.body = [
    ...names.sort(byUse).map((name) => declare("var", name)),
    ...[...functions.keys()].sort(byUse).map((name) => functions.get(name)!),
    ...statements,
  ];
}
