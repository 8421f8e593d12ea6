// Ways through the tree.
import {
  block,
  extended,
  type Func,
  type Loop,
  type Node,
  type Place,
  type Variable,
} from "./tree";

type Parts = Record<string, Node | Node[] | undefined>;

/** The parts of each kind of node that `eachPart` and `replaceParts` do not spell out. */
const RARE_PARTS = {
  regex: [],
  global: [],
  update: ["target"],
  delete: ["target"],
  loop: ["test", "body", "update"],
  forIn: ["object", "body"],
  switch: ["value", "cases"],
  case: ["test", "body"],
  try: ["body", "handler"],
  break: [],
  continue: [],
} satisfies { [Kind in Node["kind"]]?: (keyof Extract<Node, { kind: Kind }>)[] };

/**
 * In the order in which they run. `visit` is also given the node itself, so that no closure need be
 * made for each node. The build spends most of its time here and in `replaceParts`.
 */
export function eachPart(node: Node, visit: (part: Node, parent: Node) => void): void {
  switch (node.kind) {
    case "use":
    case "literal":
      return;
    case "member":
      return (visit(node.object, node), visit(node.key, node));
    case "binary":
    case "logical":
      return (visit(node.left, node), visit(node.right, node));
    case "assign":
      return (visit(node.target, node), visit(node.value, node));
    case "declare":
    case "evaluate":
    case "return":
    case "throw":
      return visit(node.value, node);
    case "call":
      return (visit(node.callee, node), visitAll(node.args, node, visit));
    case "block":
      return visitAll(node.statements, node, visit);
    case "if":
    case "conditional":
      return (visit(node.test, node), visit(node.yes, node), visit(node.no, node));
    case "function":
      return visit(node.body, node);
    case "unary":
      return visit(node.operand, node);
    case "array":
    case "sequence":
      return visitAll(node.items, node, visit);
    case "record":
      return visitAll(node.values, node, visit);
  }
  for (const key of RARE_PARTS[node.kind]) {
    const part = (node as unknown as Parts)[key];
    if (part) visitAll([part].flat(), node, visit);
  }
}

function visitAll(parts: Node[], node: Node, visit: (part: Node, parent: Node) => void): void {
  for (let index = 0; index < parts.length; index++) visit(parts[index], node);
}

export function partsOf(node: Node): Node[] {
  const parts: Node[] = [];
  eachPart(node, (part) => parts.push(part));
  return parts;
}

function replaceParts(node: Node, change: (part: Node) => Node): void {
  const changed = change as <Part extends Node>(part: Part) => Part;
  switch (node.kind) {
    case "use":
    case "literal":
      return;
    case "member":
      node.object = changed(node.object);
      node.key = changed(node.key);
      return;
    case "binary":
    case "logical":
      node.left = changed(node.left);
      node.right = changed(node.right);
      return;
    case "assign":
      node.target = changed(node.target);
      node.value = changed(node.value);
      return;
    case "declare":
    case "evaluate":
    case "return":
    case "throw":
      node.value = changed(node.value);
      return;
    case "call":
      node.callee = changed(node.callee);
      node.args = node.args.map(changed);
      return;
    case "block":
      node.statements = node.statements.map(changed);
      return;
    case "if":
    case "conditional":
      node.test = changed(node.test);
      node.yes = changed(node.yes);
      node.no = changed(node.no);
      return;
    case "function":
      node.body = changed(node.body);
      return;
    case "unary":
      node.operand = changed(node.operand);
      return;
    case "array":
    case "sequence":
      node.items = node.items.map(changed);
      return;
    case "record":
      node.values = node.values.map(changed);
      return;
  }
  const parts = node as unknown as Parts;
  for (const key of RARE_PARTS[node.kind]) {
    const part = parts[key];
    if (part) parts[key] = Array.isArray(part) ? part.map(change) : change(part);
  }
}

/** Visits each node before its parts, which are skipped if `visit` returns false. */
export function walk(root: Node, visit: (node: Node, parent?: Node) => unknown): void {
  function descend(node: Node, parent?: Node): void {
    if (visit(node, parent) !== false) eachPart(node, descend);
  }
  descend(root);
}

/** As `walk`, but not into the functions that `root` makes. */
export function walkOwn(root: Node, visit: (node: Node, parent?: Node) => void): void {
  walk(root, (node, parent) => (visit(node, parent), node === root || node.kind !== "function"));
}

export function contains(root: Node, test: (node: Node) => boolean): boolean {
  let found = false;
  walk(root, (node) => !(found ||= test(node)));
  return found;
}

/** As `contains`, but not in the functions that `root` makes. */
export function containsOwn(root: Node, test: (node: Node) => boolean): boolean {
  let found = false;
  walkOwn(root, (node) => (found ||= test(node)));
  return found;
}

export function sizeOf(root: Node): number {
  let size = 0;
  walk(root, ({ kind }) => (size += +(kind !== "block")) >= 0);
  return size;
}

export type Change = (node: Node, path: readonly Node[]) => Node | undefined;

/**
 * Replaces nodes under `root`, innermost first, wherever `change` returns one. `path` holds the
 * nodes around it, outermost first. Returns whether anything was replaced.
 */
export function rewrite(root: Node, change: Change, entersFunctions = true): boolean {
  const path: Node[] = [];
  let changed = false;
  function descend(node: Node): void {
    path.push(node);
    replaceParts(node, visit);
    path.pop();
    if (node.kind === "block" && node.statements.some(({ kind }) => kind === "block"))
      node.statements = block(node.statements, node.place).statements;
  }
  function visit(node: Node): Node {
    const { kind } = node;
    if (kind === "function" ? entersFunctions : kind !== "use" && kind !== "literal") descend(node);
    const replacement = change(node, path);
    changed ||= !!replacement;
    return replacement ?? node;
  }
  descend(root);
  return changed;
}

/** As `rewrite`, but not inside the functions that `root` makes. */
export const rewriteOwn = (root: Node, change: Change): boolean => rewrite(root, change, false);

/** The variables that a node itself brings into being. */
export function declaredBy(node: Node): Variable[] {
  if (node.kind === "function") return node.params;
  const declares = node.kind === "declare" || node.kind === "forIn" || node.kind === "try";
  return declares ? [node.variable] : [];
}

/** A function's parameters and variables, without those of its inner functions. */
export function localsOf(func: Func): Variable[] {
  const locals = [...func.params];
  walkOwn(func.body, (node) => node.kind === "function" || locals.push(...declaredBy(node)));
  return locals;
}

/** Every variable that is mentioned under `root`, once for each mention. */
export function mentionsIn(root: Node): Variable[] {
  const found: Variable[] = [];
  walk(root, (node) => void (node.kind === "use" && found.push(node.variable)));
  return found;
}

/** A copy with variables of its own. `via` is the call that it will stand in for. */
export function copy<T extends Node>(root: T, via?: Place): T {
  const fresh = new Map<Variable, Variable>();
  walk(root, (node) => {
    for (const own of declaredBy(node))
      fresh.set(own, extended(own, { owner: undefined, declaration: undefined }));
  });
  const reachedVia = (place: Place): Place =>
    extended(place, { via: place.via ? reachedVia(place.via) : via });
  function duplicate(node: Node): Node {
    const made = { ...node, place: via ? reachedVia(node.place) : node.place };
    if ("variable" in made) made.variable = fresh.get(made.variable) ?? made.variable;
    if (made.kind === "function") made.params = made.params.map((param) => fresh.get(param)!);
    replaceParts(made, duplicate);
    return made;
  }
  return duplicate(root) as T;
}

/** Whether `parent` may finish without running `part`. */
export function isBranch(part: Node, parent: Node): boolean {
  if (parent.kind === "logical") return part === parent.right;
  if (parent.kind === "if" || parent.kind === "conditional") return part !== parent.test;
  return parent.kind === "case" || (parent.kind === "try" && part === parent.handler);
}

export const isLoop = (node: Node): node is Loop => node.kind === "loop" || node.kind === "forIn";

/** Whether `node` is what `parent` assigns to, counts or deletes. */
export const isTarget = (node: Node, parent?: Node): boolean =>
  !!parent && "target" in parent && parent.target === node;

/** The function at the end of a path, and the nodes from it on. */
export function innermost(path: readonly Node[]): { func: Func; steps: Node[] } {
  const index = path.findLastIndex(({ kind }) => kind === "function");
  return { func: path[index] as Func, steps: path.slice(index) };
}
