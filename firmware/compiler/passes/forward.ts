// Moves the value of a variable that is read once to where it is read.
import { Analysis } from "../analysis/effects";
import { approach } from "../analysis/order";
import type { Declare, Func, Node, Statement } from "../tree";
import { rewrite, walk } from "../walk";

export function forward(root: Func): boolean {
  const analysis = new Analysis();
  let changed = false;
  walk(root, (block) => {
    if (block.kind !== "block") return;
    // Last first, so that arguments with effects fall back into their order.
    for (let index = block.statements.length; index--;) {
      const node = block.statements[index];
      if (node.kind !== "declare" || !move(analysis, node, block.statements.slice(index + 1)))
        continue;
      block.statements.splice(index, 1);
      changed = true;
    }
  });
  return changed;
}

function move(analysis: Analysis, { variable, value }: Declare, rest: Statement[]): boolean {
  if (variable.reads !== 1 || variable.writes || variable.shared) return false;
  // A named function keeps its name, so that it can be paged.
  if (value.kind === "function" && !variable.incidental) return false;
  const isUse = (node: Node) => node.kind === "use" && node.variable === variable;
  const way = approach(rest, isUse);
  if (!way) return false;
  const effects = analysis.of(value);
  if ((effects.matters && !way.sure) || !effects.commutes(analysis.of(...way.before))) return false;
  return rest.some((statement) => rewrite(statement, (node) => (isUse(node) ? value : undefined)));
}
