// Drops a parameter that is never read, or that every call gives the same value.
import { Analysis } from "../analysis/effects";
import { resolve, valueOf } from "../analysis/usage";
import { declare, literal, type Call, type Expression, type Func, type Variable } from "../tree";
import { walk } from "../walk";

export function dropArguments(program: Func): boolean {
  const analysis = new Analysis();
  const callsOf = new Map<Variable, Call[]>();
  walk(program, (node) => {
    if (node.kind !== "call" || node.callee.kind !== "use") return;
    const { variable } = node.callee;
    callsOf.set(variable, [...(callsOf.get(variable) ?? []), node]);
  });

  let changed = false;
  for (const [name, calls] of callsOf) {
    const func = valueOf(name);
    if (func?.kind !== "function" || calls.length !== name.reads) continue;
    for (let index = func.params.length; index--;) {
      const param = func.params[index];
      const all = calls.map(({ args, place }) => args[index] ?? literal(undefined, place));
      // A function that hands the parameter on to itself gives it nothing new.
      const given = all.filter((each) => each.kind !== "use" || each.variable !== param);
      if (!given.length) continue;
      const isUnused = !param.reads && !analysis.of(...given).matters;
      if (!isUnused && (param.writes || !given.every((each) => isSame(program, each, given[0]))))
        continue;
      param.incidental = true;
      func.params.splice(index, 1);
      func.body.statements.unshift(
        declare(param, isUnused ? literal(undefined, func.place) : given[0]),
      );
      for (const { args } of calls) args.splice(index, 1);
      changed = true;
    }
  }
  return changed;
}

/** Whether two are one constant, or one record that every function can name. */
function isSame(program: Func, a: Expression, b: Expression): boolean {
  if (a.kind === "literal") return b.kind === "literal" && Object.is(a.value, b.value);
  if (a.kind !== "use" || b.kind !== "use" || a.variable !== b.variable) return false;
  return resolve(a).kind === "record" && program.body.statements.includes(a.variable.declaration!);
}
