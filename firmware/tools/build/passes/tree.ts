// Small tools for the passes. They work on esbuild's bundle, in which no inner name hides a
// top-level one, so a top-level name can be followed by its spelling alone.
import type {
  Expression,
  Function as FunctionNode,
  FunctionDeclaration,
  Identifier,
  Node,
  Program,
  Statement,
  VariableDeclaration,
} from "estree";
import { walk } from "estree-walker";

/** Calls `visit` for every use or declaration of a variable under `root`. */
export function eachName(root: Node, visit: (name: Identifier, parent: Node) => void): void {
  walk(root, {
    enter(node, parent, key) {
      if (node.type === "Identifier" && parent && isVariable(parent, key)) visit(node, parent);
      // `{ a }` has one node for both key and value, and a pass may rename the value.
      if (node.type === "Property" && node.shorthand) {
        node.shorthand = false;
        node.key = { ...node.key };
      }
    },
  });
}

function isVariable(parent: Node, key: unknown): boolean {
  if (parent.type === "MemberExpression") return key === "object" || parent.computed;
  return parent.type !== "Property" || key === "value" || parent.computed;
}

/** Replaces nodes, innermost first, wherever `change` returns one. Returns whether it ever did. */
export function rewrite(
  root: Node,
  change: (node: Node, parent: Node | null) => Node | undefined,
): boolean {
  let changed = false;
  walk(root, {
    leave(node, parent, key) {
      if (node.type === "Identifier" && parent && !isVariable(parent, key)) return;
      const replacement = change(node, parent);
      if (replacement) this.replace(replacement);
      changed ||= !!replacement;
    },
  });
  return changed;
}

export function contains(root: Node, test: (node: Node) => boolean): boolean {
  let found = false;
  walk(root, { enter: (node) => void (found ||= test(node)) });
  return found;
}

/** How often each name appears under `root`, its declaration included. */
export function countNames(root: Node): Map<string, number> {
  const counts = new Map<string, number>();
  eachName(root, ({ name }) => counts.set(name, (counts.get(name) ?? 0) + 1));
  return counts;
}

/** The names that something under `root` assigns to, apart from in their declarations. */
export function assignedNames(root: Node): Set<string> {
  const names = new Set<string>();
  eachName(root, (node, parent) => {
    const assigns = parent.type === "AssignmentExpression" || parent.type === "ForInStatement";
    if ((assigns && parent.left === node) || parent.type === "UpdateExpression")
      names.add(node.name);
  });
  return names;
}

export const hasEffect = (node: Node) => /^(Call|New|Assignment|Update)Expression$/.test(node.type);

export function isFunction(node: Node): node is FunctionNode {
  return node.type.includes("Function");
}

export function topFunctions(program: Program): Map<string, FunctionDeclaration> {
  const functions = program.body.filter((node) => node.type === "FunctionDeclaration");
  return new Map(functions.map((node) => [node.id.name, node]));
}

/** The declared functions at every depth. */
export function allFunctions(program: Program): FunctionDeclaration[] {
  const found: FunctionDeclaration[] = [];
  walk(program, {
    enter: (node) => void (node.type === "FunctionDeclaration" && found.push(node)),
  });
  return found;
}

/** The names of the functions that `starts` lead to, leaving out any that `stops` the search. */
export function reachable(
  functions: Map<string, FunctionDeclaration>,
  starts: Node[],
  stops: (node: FunctionDeclaration) => boolean = () => false,
): Set<string> {
  const found = new Set<string>();
  const queue = [...starts];
  for (const node of queue) {
    for (const name of countNames(node).keys()) {
      const next = functions.get(name);
      if (!next || found.has(name) || stops(next)) continue;
      found.add(name);
      queue.push(next);
    }
  }
  return found;
}

/** The string that opens a function: "ram", "inline", "warm", "cold" or "lazy". */
export function directiveOf(node: FunctionDeclaration): string | undefined {
  return (node.body.body[0] as { directive?: string } | undefined)?.directive;
}

export function statementsOf(node: FunctionDeclaration): Statement[] {
  return node.body.body.slice(directiveOf(node) ? 1 : 0);
}

export const identifier = (name: string): Identifier => ({ type: "Identifier", name });

export function declare(
  kind: "var" | "let",
  name: string,
  init?: Expression | null,
): VariableDeclaration {
  return {
    type: "VariableDeclaration",
    kind,
    declarations: [{ type: "VariableDeclarator", id: identifier(name), init }],
  };
}

/** The name and value of a statement `var name = value`. */
export function variableOf(
  node: Node,
): { name: string; init: Expression | null | undefined } | undefined {
  if (node.type !== "VariableDeclaration" || node.declarations.length !== 1) return undefined;
  const [{ id, init }] = node.declarations;
  return id.type === "Identifier" ? { name: id.name, init } : undefined;
}
