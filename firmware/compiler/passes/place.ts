// Decides where each top-level function and table lives. A defined function takes some seven blocks
// of RAM, even with its body left in flash, and its text is scanned at launch. So only what a tick
// needs is resident, and the rest is paged: see page.ts.
import { isTable } from "../analysis/tables";
import { valueOf } from "../analysis/usage";
import type { Declare, Func, Node, Variable } from "../tree";
import { mentionsIn, walk } from "../walk";

const functionIn = (variable: Variable): Func | undefined => {
  const value = valueOf(variable);
  return value?.kind === "function" ? value : undefined;
};

const isCold = (variable: Variable) => functionIn(variable)?.directive === "cold";

/** A function that only made a variable's first value is not needed by those that read it. */
function needsOf({ value }: Declare): Variable[] {
  const isMade = value.kind === "call" && value.callee.kind === "use";
  return isMade ? value.args.flatMap(mentionsIn) : mentionsIn(value);
}

/** The top-level functions and tables, and what each reaches without entering a "cold" function. */
function chart(program: Func) {
  const declarations = program.body.statements.filter((node) => node.kind === "declare");
  const mentions = new Map(declarations.map((node) => [node.variable, needsOf(node)]));
  const functions = declarations.map(({ variable }) => variable).filter(functionIn);

  function reach(starts: Variable[]): Set<Variable> {
    const reached = new Set<Variable>();
    const add = (variable: Variable) =>
      mentions.has(variable) && !isCold(variable) && reached.add(variable);
    starts.forEach(add);
    for (const variable of reached) mentions.get(variable)!.forEach(add);
    return reached;
  }

  const hot = functions.filter((variable) => functionIn(variable)!.directive === "ram");
  const resident = reach([...hot, ...ramFunctionsIn(program).flatMap(mentionsIn)]);
  return { mentions, functions, reach, resident };
}

/** The top-level functions that no tick runs, and the closures that they make, apart from "ram" ones. */
export function rareFunctions(program: Func): Set<Func> {
  const { functions, resident } = chart(program);
  const rare = new Set<Func>();
  for (const variable of functions.filter((each) => !resident.has(each)))
    walk(
      functionIn(variable)!,
      (node) => node.kind !== "function" || (node.directive !== "ram" && rare.add(node)),
    );
  return rare;
}

/**
 * Returns what to page. Resident is whatever a "ram" function reaches without entering a
 * "cold" one. If only one cold function leads to it, it is moved into that function, and so is
 * defined for just as long as something made there is alive: a mode's tick while that mode is played.
 */
export function placeFunctions(program: Func): Variable[] {
  const { mentions, functions, reach, resident } = chart(program);
  const pinned = functions.filter((variable) => functionIn(variable)!.compared);

  const rest = program.body.statements.filter(
    (node) => node.kind !== "declare" || !functionIn(node.variable),
  );
  const fromMain = reach([...pinned, ...rest.flatMap(mentionsIn)]);
  const fromCold = new Map(
    functions.filter(isCold).map((cold) => [cold, reach(mentions.get(cold)!)]),
  );
  const nested = new Set<Variable>();
  for (const [cold, reached] of fromCold) {
    const others = [fromMain, ...fromCold.values()].filter((other) => other !== reached);
    const own = [...reached].filter(
      (variable) => functionIn(variable) && !others.some((other) => other.has(variable)),
    );
    // What leads to a nested function must be nested too, or it could not name it.
    const moved = own.filter((variable) =>
      [...reach([variable])].some((inner) => resident.has(inner) && own.includes(inner)),
    );
    const { body } = functionIn(cold)!;
    body.statements = [
      ...moved.map(({ declaration }) => declaration as Declare),
      ...body.statements,
    ];
    for (const variable of moved) nested.add(variable);
  }
  program.body.statements = program.body.statements.filter(
    (node) => node.kind !== "declare" || !nested.has(node.variable),
  );
  const tables = [...mentions.keys()].filter((variable) => isTable(valueOf(variable)));
  return [...functions, ...tables].filter(
    (variable) => !resident.has(variable) && !nested.has(variable) && !pinned.includes(variable),
  );
}

/** Leaves out of `paged` the first `count` of the functions that are named. Each is then defined just once, at launch. */
export function withoutKept(paged: Variable[], names: string[], count = Infinity): Variable[] {
  const kept = names
    .flatMap((name) => paged.filter((variable) => functionIn(variable)?.name === name))
    .slice(0, count);
  return paged.filter((variable) => !kept.includes(variable));
}

export function ramFunctionsIn(root: Node): Func[] {
  const found: Func[] = [];
  walk(
    root,
    (node) => void (node.kind === "function" && node.directive === "ram" && found.push(node)),
  );
  return found;
}
