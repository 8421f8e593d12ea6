// Reads a list at build time, if the program never changes it: its length, and `list[2]`.
import { isIndex } from "../analysis/effects";
import { isStable, valueOf } from "../analysis/usage";
import { keyOf, literal, type Func, type Node, type Variable } from "../tree";
import { isTarget, rewrite, walk } from "../walk";

/** The variables that are used for more than reading an element or the length. */
function findChangeable(root: Func): Set<Variable> {
  const changeable = new Set<Variable>();
  const lookedUp = new Set<Node>();
  walk(root, (node, parent) => {
    if (node.kind === "use" && !lookedUp.has(node)) changeable.add(node.variable);
    const reads = node.kind === "member" && !isTarget(node, parent);
    if (reads && (node.by === "number" || keyOf(node) === "length")) lookedUp.add(node.object);
  });
  return changeable;
}

/** Only for the whole program, since any function might change a list that is not its own. */
export function readLists(program: Func): boolean {
  const changeable = findChangeable(program);
  return rewrite(program, (node) => {
    if (node.kind !== "member" || node.object.kind !== "use") return undefined;
    const [list, key] = [valueOf(node.object.variable), keyOf(node)];
    if (list?.kind !== "array" || changeable.has(node.object.variable)) return undefined;
    if (key === "length") return literal(list.items.length, node.place);
    const item = key !== undefined && isIndex(key) ? list.items[+key] : undefined;
    return item && isStable(item) ? { ...item, place: node.place } : undefined;
  });
}
