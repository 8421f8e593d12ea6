// Espruino hoists nothing: a name exists only once execution has passed its declaration.
import { analyze, type Scope, type Variable } from "eslint-scope";
import type { Node, Program } from "estree";
import { walk } from "estree-walker";
import { contains } from "./passes/tree";

export interface Fault {
  what: string;
  at: number;
}

/** The parts of a statement that may not run. */
const BRANCHES = ["consequent", "alternate", "handler", "cases"];

const within = (node: Node, at: number) => node.range![0] <= at && at < node.range![1];

export function findScopeFaults(program: Program): Fault[] {
  const parents = new Map<Node, { parent: Node; key: string }>();
  walk(program, {
    enter: (node, parent, key) => void (parent && parents.set(node, { parent, key: String(key) })),
  });
  const scopes = analyze(program, { ecmaVersion: 5, optimistic: true }).scopes;

  /** The largest piece of code that is sure to have passed `declaration` when it gets beyond it. */
  function reachOf(declaration: Node, scope: Scope): Node {
    let node = declaration;
    for (let up; (up = parents.get(node)) && up.parent !== scope.block; node = up.parent) {
      const loopBody = up.key === "body" && /^(For|While)/.test(up.parent.type);
      if (loopBody || BRANCHES.includes(up.key)) break;
    }
    return node === declaration && !parents.has(node)
      ? program
      : parents.get(node)?.parent === program
        ? program
        : node;
  }

  /** Whether `variable` exists for code at `at`. Code that runs `later` need only be in reach. */
  function exists(variable: Variable, at: number, later: boolean): boolean {
    return variable.defs.some((def) => {
      if (def.type !== "Variable" && def.node.type !== "FunctionDeclaration") return true;
      if (def.type === "Parameter") return true;
      const node = def.node as Node;
      return (later || node.range![0] <= at) && within(reachOf(node, variable.scope), at);
    });
  }

  /** The variables that calling `callee` is sure to be able to touch, through named functions. */
  function touchedBy(callee: Variable, found = new Set<Variable>()): Set<Variable> {
    const scope = scopes.find((candidate) =>
      callee.defs.some((def) => def.type === "FunctionName" && def.node === candidate.block),
    );
    for (const { resolved, identifier } of scope?.references ?? []) {
      if (!resolved || found.has(resolved)) continue;
      found.add(resolved);
      if (parents.get(identifier as Node)!.key === "callee") touchedBy(resolved, found);
    }
    return found;
  }

  const faults: Fault[] = [];
  for (const scope of scopes) {
    for (const variable of scope.variables) {
      if (scope.type === "global" && variable.defs.length)
        faults.push({
          what: `the global ${variable.name}, which may replace one of Espruino's`,
          at: variable.identifiers[0].range![0],
        });
      if (!variable.defs.length) continue;
      for (const reference of variable.references) {
        const node = reference.identifier as Node;
        const at = node.range![0];
        const later = reference.from.variableScope !== scope.variableScope;
        const { parent, key } = parents.get(node)!;
        const needed = !later && key === "callee" ? [variable, ...touchedBy(variable)] : [variable];
        for (const other of needed)
          if (other.scope === scope && other.defs.length && !exists(other, at, later))
            faults.push({ what: `use before declaration of ${other.name}`, at });
        const compound =
          parent.type === "AssignmentExpression" && parent.operator !== "=" && key === "left";
        if (
          later &&
          compound &&
          contains(
            parent.right,
            (inner) => inner.type === "CallExpression" && inner.callee.type === "Identifier",
          )
        )
          faults.push({
            what: `\`${variable.name} ${parent.operator} f()\`, which reads ${variable.name} after the call`,
            at,
          });
      }
    }
  }
  return faults;
}
