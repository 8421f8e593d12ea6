// Puts a function's body in place of a call. On Espruino a call costs as much as three statements.
import { Analysis } from "../analysis/effects";
import { lengthOf } from "../analysis/length";
import { approach, leaves } from "../analysis/order";
import { isCall, type Survey } from "../analysis/survey";
import { functionOf, valueOf } from "../analysis/usage";
import { ON_EVERY_TICK, runsOf, runsTogether } from "../placement/profile";
import type { Call, Func, Node, Place, Statement } from "../tree";
import { block, declare, evaluate, literal, returning, temporary } from "../tree";
import {
  contains,
  copy,
  isBranch,
  isLoop,
  localsOf,
  rewriteOwn,
  sizeOf,
  walk,
  walkOwn,
} from "../walk";
import { asExpression, mayReturn, withoutReturns } from "./bodies";

/** In nodes of the tree: about a name, a number or an operator each. */
const SMALL = 20;
/** A helper of this size is hardly longer than a call of it. */
const TINY = 12;
/** The most that a small helper may grow to by its own helpers, and that a branch takes in for speed. */
const GROWN = 70;
/** The most that is copied into another function while it has other callers, or into a branch. */
const MEDIUM = 200;
/** A function that makes more calls than this is a list of steps, and not a name for one thing. */
const MOST_CALLS = 2;
/** A function that is passed to itself could be inlined for ever. */
const DEEPEST = 12;
/** A branch is rare if it runs in less than this share of its function's calls. */
const RARE_SHARE = 0.25;
/** The nodes that one more run of a call pays for, by what the build favours. */
const NODES_A_RUN = { speed: 16, size: 0.35 };
/** Squeezing a function of this size saves more than inlining it does. It is squeezed if it runs no more than this. */
const WORTH_A_PAGE = 30;
const SELDOM = 0.5;
/** Around a function: its name, or its brackets and its place in the index. */
const DEFINITION_BYTES = 4;

export type Favour = keyof typeof NODES_A_RUN;

/** Call once, on the program as it was written. */
export function markSmallHelpers(program: Func): void {
  walk(program, (node) => {
    if (node.kind === "function")
      node.small = node.directive !== "cold" && sizeOf(node.body) <= SMALL;
  });
}

interface Site {
  call: Call;
  callee: Func;
  caller: Func;
  /** The nodes from the caller to the call. */
  path: readonly Node[];
  /** The callee with the call's arguments bound in it, as a function of no parameters. */
  bound: () => Func;
}

/** Tidies a function, and leaves it surveyed. */
type Simplify = (func: Func) => void;

/** Leaving out the calls of built-ins. */
function callsIn({ body }: Func): number {
  let calls = 0;
  walk(body, (node) => void (calls += +(node.kind === "call" && !node.builtIn)));
  return calls;
}

/** Whether a call is worth replacing. */
export type Policy = (site: Site) => boolean;

const isOnlyCall = ({ callee }: Call) => callee.kind !== "use" || callee.variable.reads === 1;
const isInBranch = ({ path }: Site) => path.some((part, at) => at && isBranch(part, path[at - 1]));
const isBusy = (func: Func) => runsOf(func) >= ON_EVERY_TICK;

/** The most often that a call may run. */
const runsOfCall = ({ caller, callee, path }: Site) =>
  path.some(isLoop) ? runsOf(callee) : runsTogether(caller, callee);

/** Espruino scans the branches that it skips, so a rare one slows a busy function by its length. */
const isRareTurn = (site: Site) =>
  isBusy(site.caller) && runsOfCall(site) < RARE_SHARE * runsOf(site.caller) && isInBranch(site);

/** The policies, in the order in which they are tried. */
export function policiesFor(survey: Survey, favour: Favour): [Policy, ...Policy[]] {
  const isNamed = (func: Func) => survey.holderOf(func)?.owner === survey.root;

  /** The bytes that a copy adds, less its share of the function that goes once every call has one. */
  function growthAt({ call, callee, bound }: Site): number {
    const mentions = call.callee.kind === "use" ? survey.mentionsOf(call.callee.variable) : [];
    const share = mentions.every(isCall)
      ? (lengthOf(callee) + DEFINITION_BYTES) / mentions.length
      : 0;
    return lengthOf(bound().body) - lengthOf(call) - share;
  }

  /** A small helper goes wherever it is called, unless the copies cost more than they save. */
  const isHelperCall: Policy = (site) => {
    const { call, callee } = site;
    const size = sizeOf(callee.body);
    if (size > TINY && (!callee.small || callsIn(callee) > MOST_CALLS)) return false;
    if (size > (callee.heat && isRareTurn(site) ? TINY : GROWN)) return false;
    return (
      favour === "speed" ||
      isOnlyCall(call) ||
      growthAt(site) <= runsOfCall(site) * NODES_A_RUN.size
    );
  };

  /** On its own, what seldom runs can be squeezed, and is not scanned each time that its caller is fetched. */
  const isBetterApart = ({ caller, callee }: Site) =>
    favour === "size" &&
    sizeOf(callee.body) > WORTH_A_PAGE &&
    runsOf(caller) > SELDOM &&
    runsOf(callee) < RARE_SHARE * runsOf(caller);

  /** A larger function goes into its only caller. A closure's text is scanned each time that it is made. */
  const isOnlyCaller: Policy = (site) =>
    isOnlyCall(site.call) &&
    !isInBranch(site) &&
    !isBetterApart(site) &&
    (isNamed(site.caller) || isBusy(site.caller));

  /** A copy of it goes where it is called often enough to pay for the bytes. */
  const isBusyCall: Policy = (site) => {
    const { callee } = site;
    const runs = runsOfCall(site);
    const isMainCaller = runs >= runsOf(callee) / 2 && !isInBranch(site);
    const most = Math.min(runs * NODES_A_RUN[favour], isMainCaller ? MEDIUM : GROWN);
    return sizeOf(callee.body) <= most && !isRareTurn(site);
  };

  /** It saves Storage to put a function into its only caller even in a branch. */
  const isOnlyRareCaller: Policy = (site) => {
    const { call, caller, callee } = site;
    if (caller === survey.root || isBusy(caller) || isBetterApart(site)) return false;
    return isOnlyCall(call) && sizeOf(callee.body) <= MEDIUM;
  };

  return [isHelperCall, isOnlyCaller, isBusyCall, ...(favour === "size" ? [isOnlyRareCaller] : [])];
}

/** Returns whether any call was replaced. */
export function inline(survey: Survey, isWanted: Policy, simplify: Simplify): boolean {
  const analysis = new Analysis();
  const visited = new Set<Func>();
  let changed = false;

  function expandIn(caller: Func): void {
    for (const site of sitesIn(caller, simplify))
      if (isPossible(site) && isWanted(site) && expand(site, survey.root, analysis))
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
function sitesIn(caller: Func, simplify: Simplify): Site[] {
  const sites: Site[] = [];
  const parents = new Map<Node, Node | undefined>();
  walkOwn(caller, (node, parent) => {
    parents.set(node, parent);
    const callee = node.kind === "call" && functionOf(node.callee);
    if (!callee) return;
    const path: Node[] = [];
    for (let up: Node | undefined = node; up; up = parents.get(up)) path.unshift(up);
    let made: Func | undefined;
    const bound = () => (made ??= bind(node, callee, simplify));
    sites.unshift({ call: node, callee, caller, path, bound });
  });
  return sites;
}

const depthOf = ({ via }: Place): number => (via ? 1 + depthOf(via) : 0);

function isPossible({ call, callee, caller }: Site): boolean {
  const isCallee = (node: Node) => node.kind === "use" && functionOf(node) === callee;
  // A copy must lie where the directive says.
  if (callee.directive && (callee.directive !== "ram" || caller.directive !== "ram")) return false;
  if (callee === caller || depthOf(call.place) > DEEPEST) return false;
  return !contains(callee.body, isCallee);
}

function bind(call: Call, callee: Func, simplify: Simplify): Func {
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

function expand(site: Site, program: Func, analysis: Analysis) {
  const { call, caller, path } = site;
  const bound = site.bound();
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
