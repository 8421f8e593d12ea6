// About how many bytes a node takes once it is written out, with short names and a byte for each keyword.
import { keyOf, type Node } from "../tree";
import { walk } from "../walk";

/** A long text or a built-in that is written again and again comes to be held in a variable. */
const MOST_REPEATED = 4;
/** The signs and the keywords of each kind, where they do not depend on its parts. */
const SIGNS: Partial<Record<Node["kind"], number>> = {
  block: 0,
  sequence: 2,
  conditional: 2.5,
  declare: 3,
  if: 3,
  loop: 6,
  forIn: 8,
  try: 9,
  regex: 4,
  global: 3,
};

function ownLength(node: Node): number {
  switch (node.kind) {
    case "literal":
      if (typeof node.value === "string") return Math.min(node.value.length + 2, MOST_REPEATED);
      return typeof node.value === "number" ? Math.min(String(node.value).length, 3) : 1;
    case "use":
      return node.variable.shared ? 1.6 : 1;
    case "member":
      // A name is short by then, and its literal is counted as well.
      return node.by === "name" ? 2.3 - Math.min(keyOf(node)!.length + 2, MOST_REPEATED) : 2;
    case "call":
      return 1 + Math.max(node.args.length, 1);
    case "array":
      return 1 + node.items.length;
    case "record":
      return 1 + 3.3 * node.keys.length;
    case "function":
      return 5 + 2 * node.params.length;
    default:
      return SIGNS[node.kind] ?? 1.2;
  }
}

export function lengthOf(root: Node): number {
  let length = 0;
  walk(root, (node) => void (length += ownLength(node)));
  return length;
}
