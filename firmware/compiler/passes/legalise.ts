// Rewrites what Espruino would run differently from JavaScript. Its expressions stand for the
// variable or the member itself, and read it only when they must, which may be too late.
import { Analysis, storesOf } from "../analysis/effects";
import { isOverwritten, isStable } from "../analysis/usage";
import { assign, binary, keyOf, literal, sequence, temporary, use, variable } from "../tree";
import type { Assign, Expression, Func, Member, Node, Target, Variable } from "../tree";
import { copy, innermost, isTarget, rewrite, walk } from "../walk";
import { isNot } from "./fold";

export function legalise(program: Func): boolean {
  const analysis = new Analysis();
  const held = findHeld(program);
  const deleted = findDeleted(program);
  const kept: [Func, Variable][] = [];
  const changed = rewrite(program, (node, path) => {
    const site = new Site(analysis, (variable) => kept.push([innermost(path).func, variable]));
    if (node.kind === "member") return isTarget(node, path.at(-1)) ? undefined : site.read(node);
    if (node.kind === "delete") return site.settled(node);
    const isUsed = isValueUsed(node, path);
    if (node.kind === "assign")
      return site.assignment(node, isUsed, held, isLasting(node.target, deleted));
    if (node.kind !== "update") return undefined;
    if (!node.prefix || !isUsed || !mayBeBytes(node.target)) return site.settled(node);
    const step = { ...assign(node.target, literal(1, node.place)), operator: node.operator[0] };
    return site.assignment(step, true, held, false);
  });
  for (const [func, variable] of kept) temporary(func, variable);
  return changed;
}

const mayBeBytes = (target: Target) =>
  target.kind === "member" && target.by !== "name" && !!target.bytes;

/** Whether it stores a constant that every kind of typed array keeps as it is. */
const fitsAny = ({ operator, value }: Assign) =>
  !operator && value.kind === "literal" && value.value === (Number(value.value) & 127);

function isValueUsed(node: Node, path: readonly Node[]): boolean {
  const parent = path.at(-1)!;
  if (parent.kind === "evaluate" || (parent.kind === "loop" && parent.update === node))
    return false;
  if (parent.kind === "sequence" && parent.items.at(-1) !== node) return false;
  const passesOn =
    parent.kind === "sequence" ||
    (parent.kind === "logical" && parent.right === node) ||
    (parent.kind === "conditional" && parent.test !== node);
  return !passesOn || isValueUsed(parent, path.slice(0, -1));
}

function isTakenAtOnce(node: Node, path: readonly Node[]): boolean {
  const parent = path.at(-1)!;
  if (parent.kind === "logical") return !isValueUsed(parent, path.slice(0, -1));
  if (parent.kind === "conditional") return parent.test === node;
  if (parent.kind === "call") return parent.args.length === 1;
  return parent.kind === "declare" || parent.kind === "if" || isNot(parent);
}

/** The variables whose value may be in use, unnamed, while another function runs. */
function findHeld(program: Func): Set<Variable> {
  const held = new Set<Variable>();
  rewrite(program, (node, path) => {
    const isRead = node.kind === "use" && node.variable.shared && !isTarget(node, path.at(-1));
    if (isRead && !isTakenAtOnce(node, path)) held.add(node.variable);
    return undefined;
  });
  return held;
}

/** The plain names that the program deletes. One that it works out at run time is undefined. */
function findDeleted(program: Func): Set<string | undefined> {
  const keys = new Set<string | undefined>();
  walk(program, (node) => {
    if (node.kind === "delete" && node.target.by !== "number" && !node.target.punctuated)
      keys.add(keyOf(node.target));
  });
  return keys;
}

/** Whether it is a member that is always there. */
const isLasting = (target: Target, deleted: Set<string | undefined>) =>
  target.kind === "member" &&
  !!target.required &&
  !deleted.has(keyOf(target)) &&
  !deleted.has(undefined);

/** The rewriting of one expression. */
class Site {
  /** What must run before it. */
  private first: Expression[] = [];

  constructor(
    private analysis: Analysis,
    private declare: (variable: Variable) => void,
  ) {}

  /** A new variable, and an assignment of `value` to it. */
  private keep(value: Expression): [Assign, () => Expression] {
    const kept = { ...variable("kept"), writes: 1 };
    this.declare(kept);
    return [assign(use(kept, value.place), value), () => use(kept, value.place)];
  }

  /** Runs `value` first, and gives its result. */
  private early(value: Expression): Expression {
    if (isStable(value)) return value;
    const [store, again] = this.keep(value);
    this.first.push(store);
    return again();
  }

  private changes(later: Expression, earlier: Expression): boolean {
    const [writer, reader] = [this.analysis.of(later), this.analysis.of(earlier)];
    return [...reader.reads, ...reader.writes].some((store) => writer.mayWrite(store));
  }

  /** `a[f()]` reads `a` after the call. */
  read(member: Member): Member | undefined {
    const { object, key } = member;
    if (object.kind === "call" || !this.changes(key, object)) return undefined;
    return { ...member, object: this.keep(object)[0] };
  }

  settled<T extends Expression & { target: Target }>(node: T): T | undefined {
    const target = node.target.kind === "member" && this.read(node.target);
    return target ? { ...node, target } : undefined;
  }

  /** A target that can be named again after `value` has run. */
  private fixed(target: Target, value: Expression): Target {
    if (target.kind !== "member") return target;
    const isSafe = (part: Expression, ...later: Expression[]) =>
      !this.analysis.of(part).changes &&
      !["call", "array", "record"].includes(part.kind) &&
      !later.some((other) => this.changes(other, part));
    const { object, key } = target;
    return {
      ...target,
      object: isSafe(object, key, value) ? object : this.early(object),
      key: isSafe(key, value) ? key : this.early(key),
    };
  }

  assignment(
    node: Assign,
    isUsed: boolean,
    held: Set<Variable>,
    lasts: boolean,
  ): Expression | undefined {
    const { operator, place } = node;
    const effects = this.analysis.of(node.value);
    const stores =
      node.target.kind === "use"
        ? [node.target.variable]
        : node.target.kind === "member"
          ? storesOf(node.target)
          : ["fields" as const];
    const touched = stores.filter((store) => effects.mayWrite(store));
    // `a += f()` reads `a` after the call.
    const readsLate = !isOverwritten(node.target, node) && touched.length > 0;
    // `+=` lengthens a string in place, under any expression that is still using it.
    const appendsInPlace =
      node.appends && (isUsed || node.target.kind !== "use" || held.has(node.target.variable));
    // `a.x = f()` is lost if the call adds or removes that member.
    const mayBeLost = !lasts && touched.some((store) => store === "fields" || store === "elements");
    // `x = bytes[0] = 300` gives 44.
    const isCut = isUsed && mayBeBytes(node.target) && !node.fits && !fitsAny(node);
    if (!readsLate && !appendsInPlace && !mayBeLost && !isCut) return this.settled(node);

    const target = this.fixed(node.target, node.value);
    const value = operator ? binary(copy(target), operator, node.value) : node.value;
    if (!mayBeLost && !isCut) return sequence([...this.first, assign(target, value)], place);
    const result = this.early(value);
    return sequence(
      [...this.first, assign(target, result), ...(isCut ? [copy(result)] : [])],
      place,
    );
  }
}
