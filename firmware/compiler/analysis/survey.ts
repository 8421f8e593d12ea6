// Who declares, reads and writes each variable, kept up to date as the passes change the program.
//
// It goes function by function, and a function's code leaves out that of the functions which it
// makes. So a change costs a new look at one function, and a pass sees only those that it may affect.
import type { Func, Node, Use, Variable } from "../tree";
import { declaredBy, eachPart, isTarget, rewriteOwn, type Change } from "../walk";
import { isOverwritten } from "./usage";

export interface Mention {
  node: Use;
  parent: Node;
  grandparent?: Node;
  within: Func;
}

export const isCall = ({ node, parent }: Mention) =>
  parent.kind === "call" && parent.callee === node;

/** What one function does with one variable. */
interface Usage {
  mentions: Mention[];
  reads: number;
  writes: number;
}

/** Of one function's own code. */
interface Tally {
  outer?: Func;
  inner: Func[];
  /** The variable that it is the value of, if any. */
  holder?: Variable;
  declared: Variable[];
  used: Map<Variable, Usage>;
  /** The passes that have seen it as it is. */
  seenBy: Set<unknown>;
}

/** All that a pass may know of a variable from inside a function that only uses it. */
const outlineOf = ({ reads, writes, declaration }: Variable) =>
  [reads === 1, !writes, declaration?.value] as const;

export class Survey {
  private tallies = new Map<Func, Tally>();
  /** For each variable that is declared under the root. */
  private users = new Map<Variable, Set<Func>>();
  private changed = new Set<Func>();
  /** How many times it has looked through a function. */
  looks = 0;

  /** Fills in the counts of every variable that is declared under `root`. */
  constructor(readonly root: Func) {
    this.add(root, undefined, new Map());
  }

  get functions(): Func[] {
    return [...this.tallies.keys()];
  }

  outerOf = (func: Func): Func | undefined => this.tallies.get(func)!.outer;
  holderOf = (func: Func): Variable | undefined => this.tallies.get(func)!.holder;
  innerOf = (func: Func): Func[] => this.tallies.get(func)!.inner;
  declaredIn = (func: Func): Variable[] => this.tallies.get(func)!.declared;
  usedIn = (func: Func): Variable[] => [...this.tallies.get(func)!.used.keys()];

  mentionsOf(variable: Variable): Mention[] {
    const users = [...(this.users.get(variable) ?? [])];
    return users.flatMap((func) => this.tallies.get(func)!.used.get(variable)!.mentions);
  }

  /** Visits each variable that a function reads, or that one inside it does. */
  eachRead(func: Func, visit: (variable: Variable) => void): void {
    const { used, inner } = this.tallies.get(func)!;
    used.forEach(({ reads }, variable) => reads && visit(variable));
    for (const each of inner) this.eachRead(each, visit);
  }

  /** Changes a function's own code. */
  rewrite(func: Func, change: Change): void {
    if (rewriteOwn(func, change)) this.changed.add(func);
  }

  /** The same, in each function that mentions any of some variables. */
  rewriteUsers(variables: Iterable<Variable>, change: Change): void {
    const users = [...variables].flatMap((variable) => [...this.users.get(variable)!]);
    for (const func of new Set(users)) this.rewrite(func, change);
  }

  /** For a function whose own code was changed in place. */
  touch(func: Func): void {
    this.changed.add(func);
  }

  /**
   * Runs `visit` unless `pass` has seen the function, and nothing that concerns it has changed since.
   * Returns whether `visit` changed anything.
   */
  revisit(func: Func, pass: unknown, visit: (func: Func) => void): boolean {
    const seenBy = this.tallies.get(func)?.seenBy;
    if (!seenBy || seenBy.has(pass)) return false;
    seenBy.add(pass);
    visit(func);
    return this.update();
  }

  /** Takes in the changes that have been made. Returns whether there were any. */
  update(): boolean {
    if (!this.changed.size) return false;
    const before: Outlines = new Map();
    // An outer function may have come to declare what an inner one has come to use.
    for (const func of [...this.changed].sort((a, b) => this.depthOf(a) - this.depthOf(b))) {
      const tally = this.tallies.get(func);
      if (!tally) continue;
      this.withdraw(func, tally, before);
      this.add(func, tally.outer, before);
      this.reopen(tally.outer);
      this.reopenUsers(this.tallies.get(func)!.holder);
    }
    this.changed.clear();
    for (const [variable, old] of before) {
      this.reopen(variable.owner);
      if (outlineOf(variable).some((fact, at) => fact !== old[at])) this.reopenUsers(variable);
    }
    return true;
  }

  private depthOf(func?: Func): number {
    return func ? 1 + this.depthOf(this.tallies.get(func)?.outer) : 0;
  }

  private reopen(func?: Func): void {
    if (func) this.tallies.get(func)?.seenBy.clear();
  }

  private reopenUsers(variable?: Variable): void {
    if (variable) this.users.get(variable)?.forEach((func) => this.reopen(func));
  }

  private withdraw(func: Func, { used, declared }: Tally, before: Outlines): void {
    for (const variable of declared)
      if (!before.has(variable)) before.set(variable, outlineOf(variable));
    used.forEach((usage, variable) => this.count(variable, func, usage, -1, before));
  }

  private remove(func: Func, before: Outlines): void {
    const tally = this.tallies.get(func)!;
    for (const inner of tally.inner) this.remove(inner, before);
    this.withdraw(func, tally, before);
    this.tallies.delete(func);
  }

  private count(variable: Variable, func: Func, usage: Usage, sign: 1 | -1, before: Outlines) {
    const users = this.users.get(variable);
    if (!users) return;
    if (!before.has(variable)) before.set(variable, outlineOf(variable));
    variable.reads += sign * usage.reads;
    variable.writes += sign * usage.writes;
    if (sign > 0) users.add(func);
    else users.delete(func);
    variable.shared = users.size > +users.has(variable.owner!);
  }

  private add(func: Func, outer: Func | undefined, before: Outlines): void {
    const old = this.tallies.get(func);
    const tally = this.look(func);
    this.tallies.set(func, Object.assign(tally, { outer, holder: old?.holder }));
    tally.used.forEach((usage, variable) => this.count(variable, func, usage, 1, before));
    const kept = new Set(tally.inner);
    for (const inner of old?.inner ?? []) if (!kept.has(inner)) this.remove(inner, before);
    for (const inner of tally.inner) if (!this.tallies.has(inner)) this.add(inner, func, before);
    for (const holder of tally.declared) {
      const value = holder.declaration?.value;
      if (value?.kind === "function") this.tallies.get(value)!.holder = holder;
    }
  }

  private look(func: Func): Tally {
    const tally: Tally = { inner: [], declared: [], used: new Map(), seenBy: new Set() };
    const declare = (variable: Variable, node: Node) => {
      if (!this.users.has(variable)) {
        this.users.set(variable, new Set());
        variable.reads = 0;
        variable.writes = +(node.kind === "forIn");
        variable.shared = false;
      }
      variable.owner = func;
      variable.declaration = node.kind === "declare" ? node : undefined;
      tally.declared.push(variable);
    };
    let grandparent: Node | undefined;
    function visit(node: Node, parent: Node): void {
      if (node.kind === "use") return note(tally, { node, parent, grandparent, within: func });
      if (node.kind === "function") return void tally.inner.push(node);
      if ("variable" in node) declare(node.variable, node);
      const outer = grandparent;
      grandparent = parent;
      eachPart(node, visit);
      grandparent = outer;
    }
    this.looks++;
    for (const param of declaredBy(func)) declare(param, func);
    eachPart(func, visit);
    return tally;
  }
}

type Outlines = Map<Variable, ReturnType<typeof outlineOf>>;

function note({ used }: Tally, mention: Mention): void {
  const { node, parent } = mention;
  let usage = used.get(node.variable);
  if (!usage) used.set(node.variable, (usage = { mentions: [], reads: 0, writes: 0 }));
  usage.mentions.push(mention);
  if (isTarget(node, parent)) usage.writes++;
  if (!isOverwritten(node, parent)) usage.reads++;
}
