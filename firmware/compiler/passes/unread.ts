// Drops the fields of records that nothing reads, such as what only the desktop wants of a mode.
import { isIndex } from "../analysis/effects";
import { isStable } from "../analysis/usage";
import { keyOf, type Func } from "../tree";
import { rewrite, walk } from "../walk";

/** `fixedNames` may be read by code that the build does not see. */
export function dropUnreadFields(program: Func, fixedNames: Set<string>): boolean {
  const named = new Set<string | undefined>(fixedNames);
  walk(program, (node) => void (node.kind === "member" && named.add(keyOf(node))));
  return rewrite(program, (node) => {
    if (node.kind !== "record") return undefined;
    const isKept = (_: unknown, index: number) =>
      named.has(node.keys[index]) || isIndex(node.keys[index]) || !isStable(node.values[index]);
    if (node.keys.every(isKept)) return undefined;
    return { ...node, keys: node.keys.filter(isKept), values: node.values.filter(isKept) };
  });
}
