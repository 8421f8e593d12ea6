// Puts a function's body in place of a call. On Espruino a call costs as much as three statements.
import { Analysis } from "../analysis/effects";
import { approach, leaves } from "../analysis/order";
import type { Survey } from "../analysis/survey";
import { functionOf, valueOf } from "../analysis/usage";
import type { Call, Func, Node, Place, Statement } from "../tree";
import { block, declare, evaluate, literal, returning, temporary } from "../tree";
import {
  contains,
  copy,
  isBranch,
  isLoop,
  localsOf,
  partsOf,
  rewriteOwn,
  sizeOf,
  walk,
  walkOwn,
} from "../walk";
import { asExpression, mayReturn, withoutReturns } from "./bodies";
import { rareFunctions } from "./place";

/** In nodes of the tree: about a name, a number or an operator each. */
const SMALL = 20;
/** The most that a small helper may grow to by its own helpers. Past that, a copy saves no time. */
const GROWN = 70;
/** The most that a "ram" function or a branch takes in. */
const MEDIUM = 200;
/** A function that makes more calls than this is a list of steps, and not a name for one thing. */
const MOST_CALLS = 2;
/** A function that is passed to itself could be inlined for ever. */
const DEEPEST = 12;

/** Call once, on the program as it was written. */
export function markSmallHelpers(program: Func, small = SMALL): void {
  walk(program, (node) => {
    if (node.kind === "function")
      node.small = node.directive !== "cold" && sizeOf(node.body) <= small;
  });
}

interface Site {
  call: Call;
  callee: Func;
  caller: Func;
  /** The nodes from the caller to the call. */
  path: readonly Node[];
}

/** Tidies a function, and leaves it surveyed. */
type Simplify = (func: Func) => void;

const isHelper = ({ small, body }: Func) => !!small && sizeOf(body) <= GROWN;
const fits = ({ body }: Func) => sizeOf(body) <= MEDIUM;

/** Leaving out the calls of built-ins. */
function callsIn({ body }: Func): number {
  let calls = 0;
  walk(body, (node) => void (calls += +(node.kind === "call" && !node.builtIn)));
  return calls;
}

/** Whether a call is worth replacing. */
export type Policy = (site: Site, survey: Survey) => boolean;

const isOnlyCall = ({ callee }: Call) => callee.kind === "use" && callee.variable.reads === 1;

/** A small helper goes wherever it is called. */
export const isHelperCall: Policy = ({ callee }) =>
  isHelper(callee) && !callee.directive && callsIn(callee) <= MOST_CALLS;

/** A larger function goes into its only caller, or into each "ram" function that calls it. */
export const inOnePlace: Policy = ({ call, callee, caller, path }, survey) => {
  // Espruino scans the branches that it skips, and a closure's text each time that it is made.
  if (path.some((part, index) => index && isBranch(part, path[index - 1]))) return false;
  if (caller.directive === "ram") return fits(callee);
  const named = partsOf(survey.root.body).flatMap(partsOf).includes(caller);
  return named && (call.callee.kind !== "use" || isOnlyCall(call));
};

let rare: Set<Func>;
/** Saves Storage: a function with one caller goes into it even in a branch, if no tick runs that caller. */
export const inBranches: Policy = ({ call, callee, caller }) =>
  rare.has(caller) && isOnlyCall(call) && fits(callee);

/** Returns whether any call was replaced. */
export function inline(survey: Survey, isWanted: Policy, simplify: Simplify): boolean {
  const analysis = new Analysis();
  const visited = new Set<Func>();
  let changed = false;
  if (isWanted === inBranches) rare = rareFunctions(survey.root);

  function expandIn(caller: Func): void {
    for (const site of sitesIn(caller))
      if (isWanted(site, survey) && isPossible(site) && expand(site, survey.root, analysis, simplify))
        survey.touch(caller);
  }

  /** What it uses comes first, so that each callee is copied in its final form. */
  function visit(caller: Func): void {
    if (visited.has(caller)) return;
    visited.add(caller);
    for (const inner of survey.innerOf(caller)) visit(inner);
    for (const variable of survey.usedIn(caller)) {
      const value = valueOf(variable);
      if (value?.kind === "function") visit(value);
    }
    if (survey.revisit(caller, isWanted, expandIn)) changed = true;
  }
  visit(survey.root);
  return changed;
}

/** Innermost and last first, so that expanding one leaves the paths to the others as they are. */
function sitesIn(caller: Func): Site[] {
  const sites: Site[] = [];
  const parents = new Map<Node, Node | undefined>();
  walkOwn(caller, (node, parent) => {
    parents.set(node, parent);
    const callee = node.kind === "call" && functionOf(node.callee);
    if (!callee) return;
    const path: Node[] = [];
    for (let up: Node | undefined = node; up; up = parents.get(up)) path.unshift(up);
    sites.unshift({ call: node, callee, caller, path });
  });
  return sites;
}

const depthOf = ({ via }: Place): number => (via ? 1 + depthOf(via) : 0);

function isPossible({ call, callee, caller }: Site): boolean {
  const isCallee = (node: Node) => node.kind === "use" && functionOf(node) === callee;
  // A "ram" function's code must stay in RAM, and only a small one is worth a copy there.
  if (callee.directive && !(caller.directive === "ram" && isHelper(callee))) return false;
  if (callee === caller || depthOf(call.place) > DEEPEST) return false;
  return !contains(callee.body, isCallee);
}

/** The callee with the call's arguments bound in it, as a function of no parameters. */
function bind({ call, callee }: Site, simplify: Simplify): Func {
  const bound = copy(callee, call.place);
  const args = call.args.map((arg) => copy(arg));
  const params = bound.params.map((param, index) => {
    param.incidental = true;
    return declare(param, args[index] ?? literal(undefined, call.place));
  });
  const extra = args.slice(params.length).map(evaluate);
  bound.body = block([...params, ...extra, bound.body], call.place);
  bound.params = [];
  simplify(bound);
  return bound;
}

function expand(site: Site, program: Func, analysis: Analysis, simplify: Simplify) {
  const { call, caller, path } = site;
  const bound = bind(site, simplify);
  const locals = localsOf(bound);
  // The variables of the program last for ever, and those of a loop are one for all its turns.
  if (locals.length && caller === program) return false;
  if (path.some(isLoop) && locals.some(({ shared }) => shared)) return false;

  const { statements } = bound.body;
  const value = asExpression(statements, call.place);
  const isStatement = path.at(-2)!.kind === "evaluate";
  if ((!value || locals.length || isStatement) && placeStatements(site, statements, analysis))
    return true;
  if (!value) return false;
  replace(path.at(-2)!, call, value);
  for (const local of locals) temporary(caller, local).writes = 1;
  return true;
}

function replace(parent: Node, old: Node, made: Node): void {
  rewriteOwn(parent, (node) => (node === old ? made : undefined));
}

/** Runs the body just before the statement that holds the call, if nothing else comes between. */
function placeStatements({ call, path }: Site, body: Statement[], analysis: Analysis): boolean {
  const depth = path.findLastIndex(({ kind }) => kind === "block");
  const [holder, statement] = [path[depth], path[depth + 1] as Statement];
  const isWhole = depth + 3 === path.length;
  const last = body.at(-1);
  const put = (parts: Statement[]) => (replace(holder, statement, block(parts, call.place)), true);

  if (isWhole && statement.kind === "return")
    return put(leaves(body) ? body : [...body, returning(literal(undefined, call.place))]);
  if (isWhole && statement.kind === "evaluate") {
    const parts = withoutReturns(body);
    return !!parts && put(parts);
  }
  const first = body.slice(0, -1);
  if (last?.kind !== "return" || first.some(mayReturn)) return false;
  const way = approach([statement], (node) => node === call);
  if (!way?.sure || !analysis.of(...first).commutes(analysis.of(...way.before))) return false;
  replace(path.at(-2)!, call, last.value);
  return put([...first, statement]);
}
