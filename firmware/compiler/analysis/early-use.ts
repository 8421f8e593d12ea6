// JavaScript throws on a variable that is used before its declaration has run. The passes assume
// that this never happens, so the build refuses it wherever a chain of named calls leads to it.
import { refusal } from "../refusal";
import type { Func, Node, Use, Variable } from "../tree";
import { eachPart, walk, walkOwn } from "../walk";

const declaredFunction = ({ declaration }: Variable) =>
  declaration?.value.kind === "function" ? declaration.value : undefined;

export function refuseEarlyUse(program: Func): void {
  walk(program, (node) => void (node.kind === "function" && checkFunction(node)));
}

function checkFunction(func: Func): void {
  const declared = new Set<Variable>();
  const entered = new Set<Func>([func]);

  function check(node: Node): void {
    if (node.kind === "use" && isEarly(node))
      throw refusal([
        node.place,
        `${node.variable.name} may be used before its declaration has run. Declare it earlier.`,
      ]);
    if (node.kind !== "call") return;
    const { callee } = node;
    const called = callee.kind === "use" ? declaredFunction(callee.variable) : callee;
    if (called?.kind !== "function" || entered.has(called)) return;
    entered.add(called);
    walkOwn(called, check);
  }

  const isEarly = ({ variable }: Use) =>
    variable.owner === func && !!variable.declaration && !declared.has(variable);

  function run(node: Node): void {
    if (node.kind !== "function") eachPart(node, run);
    check(node);
    if (node.kind === "declare") declared.add(node.variable);
  }
  run(func.body);
}
