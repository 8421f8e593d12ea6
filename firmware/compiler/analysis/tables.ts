// A table is data that the program only reads, so the build may make it afresh wherever it is needed.
import type { Expression } from "../tree";
import { partsOf } from "../walk";
import { isStable } from "./usage";

/** Whether it is a frozen array or record, all of whose parts would be the same if made again. */
export function isTable(node: Expression | undefined): boolean {
  if ((node?.kind !== "array" && node?.kind !== "record") || !node.frozen) return false;
  return (partsOf(node) as Expression[]).every(
    (part) => isStable(part) || isTable(part) || (part.kind === "function" && !part.compared),
  );
}
