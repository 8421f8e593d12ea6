// Moves the value of a variable that is read once to where it is read.
import type { Analysis } from "../analysis/effects";
import { approach } from "../analysis/order";
import type { Survey } from "../analysis/survey";
import type { Declare, Func, Node, Statement } from "../tree";
import { rewriteOwn, walkOwn } from "../walk";

export function forward(func: Func, survey: Survey, analysis: Analysis): void {
  walkOwn(func, (block) => {
    if (block.kind !== "block") return;
    // Last first, so that arguments with effects fall back into their order.
    for (let index = block.statements.length; index--;) {
      const node = block.statements[index];
      if (node.kind !== "declare" || !isReadOnce(node)) continue;
      if (!move(analysis, node, block.statements.slice(index + 1))) continue;
      block.statements.splice(index, 1);
      survey.touch(func);
    }
  });
}

function isReadOnce({ variable, value }: Declare): boolean {
  if (variable.reads !== 1 || variable.writes || variable.shared) return false;
  // A named function keeps its name, so that it can be paged.
  return value.kind !== "function" || !!variable.incidental;
}

function move(analysis: Analysis, { variable, value }: Declare, rest: Statement[]): boolean {
  const isUse = (node: Node) => node.kind === "use" && node.variable === variable;
  const way = approach(rest, isUse);
  if (!way) return false;
  const effects = analysis.of(value);
  if ((effects.matters && !way.sure) || !effects.commutes(analysis.of(...way.before))) return false;
  return rest.some((statement) =>
    rewriteOwn(statement, (node) => (isUse(node) ? value : undefined)),
  );
}
