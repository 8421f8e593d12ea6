// Reads a list at build time, if the program never changes it: its length, and `list[2]`.
import { isIndex } from "../analysis/effects";
import type { Mention, Survey } from "../analysis/survey";
import { isStable, valueOf } from "../analysis/usage";
import { keyOf, literal, type ArrayOf, type Func } from "../tree";
import { isTarget } from "../walk";

const readsAPart = ({ node, parent, grandparent }: Mention) =>
  parent.kind === "member" &&
  parent.object === node &&
  !isTarget(parent, grandparent) &&
  (parent.by === "number" || keyOf(parent) === "length");

export function readLists(func: Func, survey: Survey): void {
  const lists = survey
    .declaredIn(func)
    .filter((each) => valueOf(each)?.kind === "array" && survey.mentionsOf(each).every(readsAPart));
  survey.rewriteUsers(lists, (node) => {
    if (node.kind !== "member" || node.object.kind !== "use") return undefined;
    if (!lists.includes(node.object.variable)) return undefined;
    const [{ items }, key] = [valueOf(node.object.variable) as ArrayOf, keyOf(node)];
    if (key === "length") return literal(items.length, node.place);
    const item = key !== undefined && isIndex(key) ? items[+key] : undefined;
    return item && isStable(item) ? { ...item, place: node.place } : undefined;
  });
}
