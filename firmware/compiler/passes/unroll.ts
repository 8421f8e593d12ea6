// Writes out a `for...of` over a fixed list of records, once for each. Each record is then only used
// field by field, so a list of listeners becomes direct calls, and one that lacks a method costs nothing.
import type { Survey } from "../analysis/survey";
import { isStable, resolve, valueOf } from "../analysis/usage";
import { block, declare, use, variable } from "../tree";
import type { ArrayOf, Expression, Func, Loop, Node, Variable } from "../tree";
import { containsOwn, copy, rewrite, walkOwn } from "../walk";

const isRecord = (item: Expression) =>
  resolve(item).kind === "record" && (item.kind === "record" || isStable(item));

function isFixedList(holder: Variable): boolean {
  const list = valueOf(holder);
  return list?.kind === "array" && !!list.frozen && list.items.every(isRecord);
}

const isJump = ({ kind }: Node) => kind === "break" || kind === "continue";

/** The variable whose declaration makes what `node` names. */
function holderOf(node: Expression): Variable | undefined {
  const value = node.kind === "use" && valueOf(node.variable);
  return value ? (holderOf(value) ?? node.variable) : undefined;
}

/** The counter and the list of a loop that can be written out. */
function partsOf(loop: Loop): { counter: Variable; holder: Variable } | undefined {
  if (loop.kind !== "loop" || !loop.isForOf || loop.test.kind !== "binary") return undefined;
  const { left, right } = loop.test;
  const holder = right.kind === "member" && holderOf(right.object);
  if (left.kind !== "use" || !holder || containsOwn(loop.body, isJump)) return undefined;
  return isFixedList(holder) ? { counter: left.variable, holder } : undefined;
}

/** Gives each record that is written in the list itself a variable, declared just before it. */
function nameItems(holder: Variable, survey: Survey): Expression[] {
  const list = valueOf(holder) as ArrayOf;
  const declarations = list.items.flatMap((item, index) => {
    if (item.kind === "use") return [];
    const name = variable(`${holder.name}[${index}]`);
    list.items[index] = use(name, item.place);
    return declare(name, item);
  });
  if (declarations.length)
    survey.rewrite(holder.owner!, (node) =>
      node === holder.declaration ? block([...declarations, node], node.place) : undefined,
    );
  return list.items;
}

/** The function's own loops, and those elsewhere over a list that it declares. */
export function unroll(func: Func, survey: Survey): void {
  const users = survey
    .declaredIn(func)
    .filter(isFixedList)
    .flatMap((list) => survey.mentionsOf(list).map(({ within }) => within));
  for (const user of new Set([func, ...users])) unrollIn(user, survey);
}

function unrollIn(func: Func, survey: Survey): void {
  const loops: Loop[] = [];
  walkOwn(func, (node) => void (node.kind === "loop" && loops.unshift(node)));
  for (const loop of loops) {
    const parts = partsOf(loop);
    if (!parts) continue;
    const readsItem = (node: Node) =>
      node.kind === "member" && node.key.kind === "use" && node.key.variable === parts.counter;
    const turns = nameItems(parts.holder, survey).map((item) => {
      const turn = copy(loop.body);
      rewrite(turn, (node) => (readsItem(node) ? { ...item, place: node.place } : undefined));
      return turn;
    });
    survey.rewrite(func, (node) => (node === loop ? block(turns, loop.place) : undefined));
  }
}
