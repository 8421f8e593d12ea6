// Drops a parameter that is never read, or that every call gives the same value.
import type { Analysis } from "../analysis/effects";
import { isCall, type Survey } from "../analysis/survey";
import { resolve, valueOf } from "../analysis/usage";
import { declare, literal, type Call, type Expression, type Func } from "../tree";

export function dropArguments(owner: Func, survey: Survey, analysis: Analysis): void {
  for (const name of survey.declaredIn(owner)) {
    const func = valueOf(name);
    if (func?.kind !== "function" || !func.params.length) continue;
    const mentions = survey.mentionsOf(name);
    if (!mentions.every(isCall)) continue;
    const calls = mentions.map(({ parent }) => parent as Call);
    for (let index = func.params.length; index--;) {
      const param = func.params[index];
      const all = calls.map(({ args, place }) => args[index] ?? literal(undefined, place));
      // A function that hands the parameter on to itself gives it nothing new.
      const given = all.filter((each) => each.kind !== "use" || each.variable !== param);
      if (!given.length) continue;
      const isUnused = !param.reads && !given.some((each) => analysis.matters(each));
      const isAlike = () => given.every((each) => isSame(survey.root, each, given[0]));
      if (!isUnused && (param.writes || !isAlike())) continue;
      param.incidental = true;
      func.params.splice(index, 1);
      func.body.statements.unshift(
        declare(param, isUnused ? literal(undefined, func.place) : given[0]),
      );
      for (const { args } of calls) args.splice(index, 1);
      for (const changed of [func, ...mentions.map(({ within }) => within)]) survey.touch(changed);
    }
  }
}

/** Whether two are one constant, or one record that every function can name. */
function isSame(program: Func, a: Expression, b: Expression): boolean {
  if (a.kind === "literal") return b.kind === "literal" && Object.is(a.value, b.value);
  if (a.kind !== "use" || b.kind !== "use" || a.variable !== b.variable) return false;
  return resolve(a).kind === "record" && program.body.statements.includes(a.variable.declaration!);
}
