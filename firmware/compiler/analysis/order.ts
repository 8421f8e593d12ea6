// What runs before what.
import type { Node, Statement } from "../tree";
import { containsOwn, isBranch, isLoop, partsOf } from "../walk";
import { isOverwritten } from "./usage";

export interface Approach {
  /** All that may run first. */
  before: Node[];
  /** Whether it runs whenever those finish. */
  sure: boolean;
}

const JUMPS = ["return", "break", "continue"];

function pathTo(node: Node, test: (node: Node) => boolean): Node[] | undefined {
  if (test(node)) return [node];
  for (const part of partsOf(node)) {
    const rest = pathTo(part, test);
    if (rest) return [node, ...rest];
  }
  return undefined;
}

/**
 * The way through `statements` to the first node that passes `test`. It is undefined where code
 * cannot be moved to that node or from it: in a loop, a function, a `try` or a `switch`.
 */
export function approach(
  statements: Statement[],
  test: (node: Node) => boolean,
): Approach | undefined {
  const path = pathTo({ kind: "block", statements, place: statements[0]?.place }, test);
  if (!path) return undefined;
  const way: Approach = { before: [], sure: true };
  for (let depth = 1; depth < path.length; depth++) {
    const [parent, part] = [path[depth - 1], path[depth]];
    if (isLoop(parent) || ["function", "try", "case"].includes(parent.kind)) return undefined;
    const parts = partsOf(parent);
    const earlier = parts.slice(0, parts.indexOf(part));
    const isAlternative = parent.kind === "if" || parent.kind === "conditional";
    // A variable that is about to be replaced is not read.
    const runs = (node: Node) => node.kind !== "use" || !isOverwritten(node, parent);
    way.before.push(...(isAlternative ? earlier.slice(0, 1) : earlier.filter(runs)));
    way.sure &&= !isBranch(part, parent);
  }
  way.sure &&= !way.before.some((node) => containsOwn(node, ({ kind }) => JUMPS.includes(kind)));
  return way;
}

/** Whether the statement after these is never reached. */
export function leaves(statements: Statement[]): boolean {
  return statements.some((last) =>
    last.kind === "if"
      ? leaves(last.yes.statements) && leaves(last.no.statements)
      : last.kind === "throw" || JUMPS.includes(last.kind),
  );
}
