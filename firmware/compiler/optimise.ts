// Runs the passes that make a program smaller, until none has more to do.
import { Analysis } from "./analysis/effects";
import { Survey } from "./analysis/survey";
import { dropArguments } from "./passes/arguments";
import { flatten } from "./passes/flatten";
import { fold } from "./passes/fold";
import { forward } from "./passes/forward";
import { inline, policiesFor, type Favour, type Policy } from "./passes/inline";
import { readLists } from "./passes/lists";
import { precompute } from "./passes/precompute";
import { propagate } from "./passes/propagate";
import { prune } from "./passes/prune";
import { dropUnreadFields } from "./passes/unread";
import { unroll } from "./passes/unroll";
import type { Func } from "./tree";

/** Works on one function's own code and variables. It makes its changes through the survey. */
type Pass = (func: Func, survey: Survey, analysis: Analysis) => void;

/** Runs each pass on the functions that have changed for it. Returns whether any changed again. */
function sweep(survey: Survey, passes: Pass[]): boolean {
  let changed = false;
  for (const pass of passes) {
    const analysis = new Analysis();
    const visit = (func: Func) => pass(func, survey, analysis);
    for (const func of survey.functions) if (survey.revisit(func, pass, visit)) changed = true;
  }
  return changed;
}

/** Records are flattened before anything can move them into an expression. */
function simplify(survey: Survey): void {
  do while (sweep(survey, [propagate, fold, prune, flatten]));
  while (sweep(survey, [forward]));
}

export function optimise(survey: Survey, fixedNames: Set<string>, favour: Favour): void {
  const [helpers, ...larger] = policiesFor(survey, favour);
  const expand = (policy: Policy) => inline(survey, policy, (func) => simplify(new Survey(func)));
  const round = () => [
    sweep(survey, [unroll, readLists, precompute, dropArguments]),
    dropUnreadFields(survey, fixedNames),
    expand(helpers),
  ];
  do simplify(survey);
  while (round().includes(true) || larger.some(expand));
}
