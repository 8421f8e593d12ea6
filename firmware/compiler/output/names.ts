// Short names for variables and members. The busiest get the shortest.
import { isIndex } from "../analysis/effects";
import { countMentions } from "../passes/arrange";
import type { Pages } from "../passes/page";
import { keyOf, type Func, type Node, type Variable } from "../tree";
import { localsOf, walk, walkOwn } from "../walk";

const FIRST = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$";
const LATER = FIRST + "0123456789";
/** `of` is a keyword on Espruino, and every object there has an `on`. */
const RESERVED = "do if in of on for let new try var NaN".split(" ");

function* shortNames(taken: Set<string>): Generator<string, never> {
  for (let count = 0; ; count++) {
    let name = FIRST[count % FIRST.length];
    let rest = Math.floor(count / FIRST.length);
    for (; rest--; rest = Math.floor(rest / LATER.length)) name += LATER[rest % LATER.length];
    if (!taken.has(name) && !RESERVED.includes(name)) yield name;
  }
}

/** A function's variables may take any name that the code inside it does not need from outside. */
export function nameVariables(program: Func, pages: Pages): Map<Variable, string> {
  const names = new Map<Variable, string>();
  function name(func: Func): void {
    const paged = func === program || pages.loaders?.includes(func) ? pages.functions : [];
    const counts = countMentions([func, ...paged]);
    const taken = new Set([...counts.keys()].flatMap((variable) => names.get(variable) ?? []));
    for (const root of [func, ...paged])
      walk(root, (node) => void (node.kind === "global" && taken.add(node.name)));
    const fresh = shortNames(taken);
    const busiest = (a: Variable, b: Variable) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0);
    for (const local of new Set(localsOf(func).sort(busiest))) names.set(local, fresh.next().value);
    walkOwn(func.body, (node) => node.kind === "function" && name(node));
  }
  [program, ...pages.functions].forEach(name);
  return names;
}

/** A name has the same short form on every object, or else keeps its own on all of them. */
export function nameMembers(roots: Node[], fixed: Set<string>): Map<string, string> {
  const counts = new Map<string, number>();
  const keysOf = (node: Node) =>
    node.kind === "record"
      ? node.keys
      : node.kind === "member" && node.by === "name"
        ? [keyOf(node)!]
        : [];
  for (const root of roots)
    walk(root, (node) =>
      keysOf(node).forEach((key) => counts.set(key, (counts.get(key) ?? 0) + 1)),
    );
  const fresh = shortNames(fixed);
  return new Map(
    [...counts]
      .filter(([key]) => !fixed.has(key) && !isIndex(key))
      .sort(([, a], [, b]) => b - a)
      .map(([key]) => [key, fresh.next().value]),
  );
}
