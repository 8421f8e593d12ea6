// Runs the passes that make a program smaller, until none has more to do.
import { survey } from "./analysis/usage";
import { dropArguments } from "./passes/arguments";
import { flatten } from "./passes/flatten";
import { fold } from "./passes/fold";
import { forward } from "./passes/forward";
import { inlineBranches, inlineCalls, inlineHelpers } from "./passes/inline";
import { readLists } from "./passes/lists";
import { precompute } from "./passes/precompute";
import { propagate } from "./passes/propagate";
import { prune } from "./passes/prune";
import { dropUnreadFields } from "./passes/unread";
import type { Func } from "./tree";

/** Each takes a surveyed function, and returns whether it changed anything. */
type Pass = (root: Func) => boolean;

function settle(root: Func, passes: Pass[]): void {
  survey(root);
  for (let index = 0, quiet = 0; quiet < passes.length; index++) {
    const changed = passes[index % passes.length](root);
    if (changed) survey(root);
    quiet = changed ? 0 : quiet + 1;
  }
}

/** Records are flattened before anything can move them into an expression. */
function simplify(root: Func): void {
  do settle(root, [propagate, fold, prune, flatten]);
  while (forward(root));
}

/** Runs each pass once. Returns whether any changed something. */
function sweep(program: Func, passes: Pass[]): boolean {
  return passes.map((pass) => pass(program) && (survey(program), true)).includes(true);
}

export function optimise(program: Func, fixedNames: Set<string>, forSize: boolean): void {
  const helpers: Pass = (root) => inlineHelpers(root, simplify);
  const fields: Pass = (root) => dropUnreadFields(root, fixedNames);
  do simplify(program);
  while (
    sweep(program, [readLists, precompute, dropArguments, fields, helpers]) ||
    inlineCalls(program, simplify) ||
    (forSize && inlineBranches(program, simplify))
  );
}
