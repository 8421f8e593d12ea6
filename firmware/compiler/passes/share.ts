// Trades a little RAM for Storage or for time. A long text, name or built-in that the program spells out again
// and again goes into one variable: `a.subarray(1)` becomes `a[b](1)`, and `new Uint8Array` becomes `new c`.
// Espruino finds a built-in only after a search of every name in the program, so the variable is also quicker.
import { ON_EVERY_TICK, runsOf } from "../placement/profile";
import type { Declare, Expression, Func, Node, Variable } from "../tree";
import { declare, keyOf, literal, use, variable } from "../tree";
import { copy, isLoop, isTarget, rewrite, walk } from "../walk";

/** No program replaces these, and none of them needs a `this`. */
const STEADY =
  /^(Uint\d+Array|Bangle|getTime|(set|clear)(Timeout|Interval)|Math\.\w+|E\.toString|require\("Storage"\))$/;
/** In bytes: a variable's name, and the least that is worth a block of RAM. */
const NAME = 2;
const WORTH = 2;

/** How a node is written, if a variable could stand for it. */
function spelling(node: Node): string | undefined {
  if (node.kind === "literal") return JSON.stringify(node.value);
  const text = pathOf(node);
  return STEADY.test(text) ? text : undefined;
}

/** The same for a list of numbers that is written out only to be indexed, so that nothing can change it. */
function listed(node: Node): string | undefined {
  if (node.kind !== "array" || !node.items.every((item) => item.kind === "literal"))
    return undefined;
  return `[${node.items.map((item) => spelling(item) ?? "undefined").join()}]`;
}

function pathOf(node: Node): string {
  if (node.kind === "global") return node.name;
  if (node.kind === "member") return `${pathOf(node.object)}.${keyOf(node)}`;
  if (node.kind !== "call" || node.callee.kind !== "global") return "?";
  return `${node.callee.name}(${node.args.map(spelling).join()})`;
}

/** There a constant is better spelt out, since a variable must be looked up. */
const isBusy = (node: Node) =>
  node.kind === "function" ? node.inRam : isLoop(node) && runsOf(node) >= ON_EVERY_TICK;

export interface Aims {
  /** Share whatever saves bytes, outside busy loops and the functions in RAM. */
  size: boolean;
  /** Share each built-in that is named twice, or in one of those. */
  speed: boolean;
}

/** `fixedNames` are the members that are not shortened. */
export function share(program: Func, paged: Func[], fixedNames: Set<string>, aims: Aims): void {
  const roots = [program, ...paged];
  const found = new Map<string, { value: Expression; nodes: Node[]; saved: number }>();

  function note(text: string, node: Node, value: Expression, written: number): void {
    const entry = found.get(text) ?? { value, nodes: [], saved: -(text.length + NAME + 2) };
    found.set(text, entry);
    entry.nodes.push(node);
    entry.saved += written - NAME;
  }

  const hot = new Set<string>();
  function noteHot(node: Node): boolean {
    const text = pathOf(node);
    if (!STEADY.test(text)) return true;
    hot.add(text);
    note(text, node, node as Expression, text.length);
    return false;
  }

  const targets = new Set<Node>();
  for (const root of roots) {
    walk(root, (node, parent) => {
      if (isTarget(node, parent)) targets.add(node);
      if (isBusy(node)) {
        if (aims.speed) walk(node, noteHot);
        return false;
      }
      const isName = parent?.kind === "member" && parent.by === "name" && parent.key === node;
      if (isName || parent?.kind === "case") return parent.kind === "case" && node !== parent.test;
      const isList =
        parent?.kind === "member" &&
        parent.by === "number" &&
        parent.object === node &&
        !targets.has(parent);
      const text = spelling(node) ?? (isList ? listed(node) : undefined);
      const key = node.kind === "member" && node.by === "name" && keyOf(node)!;
      if (text) note(text, node, node as Expression, text.length);
      // A dot gives way to two brackets.
      else if (key && fixedNames.has(key))
        note(JSON.stringify(key), node, literal(key, node.place), key.length - 1);
      return !text;
    });
  }

  const declarations: Declare[] = [];
  const variables = new Map<Node, Variable>();
  for (const [text, { value, nodes, saved }] of found) {
    const isSmaller = saved >= WORTH && !/^(true|false|null)$/.test(text);
    const isQuicker = STEADY.test(text) && (nodes.length > 1 || hot.has(text));
    if (!(aims.size && isSmaller) && !(aims.speed && isQuicker)) continue;
    const shared = variable(text);
    declarations.push(declare(shared, copy(value)));
    for (const node of nodes) variables.set(node, shared);
  }
  for (const root of roots) {
    rewrite(root, (node) => {
      const shared = variables.get(node);
      if (!shared) return undefined;
      const isKey = node.kind === "member" && !spelling(node);
      return isKey
        ? { ...node, key: use(shared, node.place), by: "text" }
        : use(shared, node.place);
    });
  }
  program.body.statements.unshift(...declarations);
}
