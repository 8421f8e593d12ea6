// Drops the fields of records that nothing reads, such as what only the desktop wants of a mode.
import { isIndex } from "../analysis/effects";
import type { Survey } from "../analysis/survey";
import { isStable } from "../analysis/usage";
import { keyOf, type Func, type Node } from "../tree";
import { walkOwn } from "../walk";

const isInert = (node: Node): boolean =>
  isStable(node) ||
  node.kind === "function" ||
  (node.kind === "array" && node.items.every(isInert));

/** `fixedNames` may be read by code that the build does not see. Returns whether any was dropped. */
export function dropUnreadFields(survey: Survey, fixedNames: Set<string>): boolean {
  const named = new Set<string | undefined>(fixedNames);
  const makers = new Set<Func>();
  for (const func of survey.functions)
    walkOwn(func, (node) => {
      if (node.kind === "member") named.add(keyOf(node));
      if (node.kind === "record") makers.add(func);
    });
  for (const func of makers)
    survey.rewrite(func, (node) => {
      if (node.kind !== "record") return undefined;
      const isKept = (_: unknown, index: number) =>
        named.has(node.keys[index]) || isIndex(node.keys[index]) || !isInert(node.values[index]);
      if (node.keys.every(isKept)) return undefined;
      return { ...node, keys: node.keys.filter(isKept), values: node.values.filter(isKept) };
    });
  return survey.update();
}
