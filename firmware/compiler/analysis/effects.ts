// What running a piece of code may read and change, and so what it may be moved past.
import { keyOf, type Call, type Func, type Member, type Node, type Variable } from "../tree";
import { eachPart, isLoop, isTarget, localsOf, partsOf } from "../walk";
import { functionOf, isOverwritten } from "./usage";

/** Members are told apart only by these kinds. "bytes" are the elements of typed arrays. */
type Heap = "fields" | "elements" | "bytes";
export type Store = Variable | Heap;

const HEAP: Heap[] = ["fields", "elements", "bytes"];

export class Effects {
  readonly reads = new Set<Store>();
  readonly writes = new Set<Store>();
  /** It calls unknown code, which may read and change all that is not private to a function. */
  opaque = false;
  /** It may throw, or never finish. */
  fails = false;

  /** Whether anything but its value shows that it ran. */
  get matters(): boolean {
    return this.changes || this.fails;
  }

  get changes(): boolean {
    return this.opaque || this.writes.size > 0;
  }

  mayWrite(store: Store): boolean {
    return this.writes.has(store) || (this.opaque && isExposed(store));
  }

  /** Whether running it may change what `other` gives or does. */
  disturbs(other: Effects): boolean {
    if (this.changes && other.fails) return true;
    if (other.opaque && (this.opaque || [...this.writes].some(isExposed))) return true;
    return [...other.reads, ...other.writes].some((store) => this.mayWrite(store));
  }

  /** Whether the two may run in either order. */
  commutes(other: Effects): boolean {
    return !this.disturbs(other) && !other.disturbs(this);
  }
}

const isExposed = (store: Store) => typeof store === "string" || (store.shared && store.writes > 0);

export const isIndex = (key: string): boolean =>
  String(Number(key)) === key || key === "undefined" || key === "null";

export function storesOf(member: Member): Heap[] {
  const key = keyOf(member);
  if (member.by === "text" || key === "length") return HEAP;
  if (member.by === "name" && !isIndex(key!)) return ["fields"];
  return member.bytes === "always" ? ["bytes"] : ["elements", "bytes"];
}

/** Works out effects. It remembers those of each function, so it lasts for one pass. */
export class Analysis {
  private summaries = new Map<Func, Effects | undefined>();
  private verdicts = new Map<Func, boolean>();

  of(...nodes: Node[]): Effects {
    const effects = new Effects();
    for (const node of nodes) this.gather(effects, node);
    return effects;
  }

  /** The same as `of(node).matters`, but it stops at the first reason. */
  matters(root: Node, within?: Func): boolean {
    if (root.kind === "function") return false;
    if (mayFail(root) || (root.kind === "call" && this.callMatters(root))) return true;
    if ("target" in root && !(within && isLocal(root.target, within))) return true;
    return partsOf(root).some((part) => this.matters(part, within));
  }

  private callMatters({ callee, builtIn }: Call): boolean {
    const func = functionOf(callee);
    if (!func) return builtIn !== "nothing";
    if (!this.verdicts.has(func)) {
      // A recursive call counts as unknown.
      this.verdicts.set(func, true);
      this.verdicts.set(func, this.matters(func.body, func));
    }
    return this.verdicts.get(func)!;
  }

  private gather(effects: Effects, node: Node, parent?: Node): void {
    if (node.kind === "function") return;
    for (const store of touchedBy(node)) {
      if (isTarget(node, parent)) effects.writes.add(store);
      if (!isOverwritten(node, parent)) effects.reads.add(store);
    }
    if (node.kind === "call") this.gatherCall(effects, node);
    effects.fails ||= mayFail(node);
    eachPart(node, (part) => this.gather(effects, part, node));
  }

  private gatherCall(effects: Effects, call: Call): void {
    const func = functionOf(call.callee);
    const summary = func && this.summaryOf(func);
    if (summary) {
      summary.reads.forEach((store) => effects.reads.add(store));
      summary.writes.forEach((store) => effects.writes.add(store));
      effects.opaque ||= summary.opaque;
      effects.fails ||= summary.fails;
    } else if (!call.builtIn) effects.opaque = effects.fails = true;
    else if (call.builtIn !== "nothing") {
      effects.fails = true;
      for (const store of HEAP) effects.reads.add(store);
      if (call.builtIn === "writes") for (const store of HEAP) effects.writes.add(store);
    }
  }

  /** Undefined while it is being worked out, so that a recursive call counts as unknown. */
  private summaryOf(func: Func): Effects | undefined {
    if (!this.summaries.has(func)) {
      this.summaries.set(func, undefined);
      const effects = this.of(func.body);
      for (const local of localsOf(func)) {
        effects.reads.delete(local);
        effects.writes.delete(local);
      }
      this.summaries.set(func, effects);
    }
    return this.summaries.get(func);
  }
}

const isLocal = (node: Node, func: Func) => node.kind === "use" && node.variable.owner === func;

const isOfMath = ({ object }: Member) => object.kind === "global" && object.name === "Math";

function touchedBy(node: Node): Store[] {
  if (node.kind === "use") return [node.variable];
  if (node.kind === "member") return isOfMath(node) ? [] : storesOf(node);
  if (node.kind === "global") return node.name === "Math" ? [] : ["fields"];
  return node.kind === "forIn" || (node.kind === "binary" && node.operator === "in") ? HEAP : [];
}

function mayFail(node: Node): boolean {
  if (node.kind === "member") return !isOfMath(node);
  if (node.kind === "binary") return node.operator === "in" || node.operator === "instanceof";
  return node.kind === "throw" || isLoop(node);
}
