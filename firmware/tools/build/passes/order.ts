import type { FunctionDeclaration, Node, Program, Statement } from "estree";
import {
  allFunctions,
  countNames,
  declare,
  directiveOf,
  identifier,
  rewrite,
  topFunctions,
  variableOf,
} from "./tree";

/** Espruino hoists nothing, so each block's functions move to its top. The build's own directives go. */
export function hoistFunctions(program: Program): void {
  const rank = (node: Node) =>
    "directive" in node ? 0 : node.type === "FunctionDeclaration" ? 1 : 2;
  rewrite(program, (node) => {
    if (node.type !== "BlockStatement") return;
    const kept = node.body.filter(
      (statement) => !("directive" in statement) || statement.directive === "ram",
    );
    return { ...node, body: kept.sort((a, b) => rank(a) - rank(b)) };
  });
}

/**
 * Espruino finds a name by scanning its scope in order of declaration. So first come the names in
 * the "ram" functions that every mode runs, then those in a mode's own, then the rest, busiest first.
 */
export function orderTopLevel(program: Program): void {
  const functions = topFunctions(program);
  const namesInRam = (nodes: FunctionDeclaration[]) =>
    countNames({ ...program, body: nodes.filter((node) => directiveOf(node) === "ram") });
  const tiers = [
    namesInRam([...functions.values()]),
    namesInRam(allFunctions(program)),
    countNames(program),
  ];
  const byUse = (a: string, b: string) =>
    tiers.map((counts) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).find(Boolean) ?? 0;

  const names = [...functions.keys()].filter((name) => tiers[1].has(name));
  const statements: Statement[] = [];
  for (const statement of program.body as Statement[]) {
    const variable = variableOf(statement);
    if (variable) names.push(variable.name);
    if (variable?.init) {
      const assignment = {
        type: "AssignmentExpression",
        operator: "=",
        left: identifier(variable.name),
        right: variable.init,
      } as const;
      statements.push({ type: "ExpressionStatement", expression: assignment });
    } else if (!variable && statement.type !== "FunctionDeclaration") statements.push(statement);
  }
  program.body = [
    ...names.sort(byUse).map((name) => declare("var", name)),
    ...[...functions.keys()].sort(byUse).map((name) => functions.get(name)!),
    ...statements,
  ];
}
