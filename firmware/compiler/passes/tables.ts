// Readies the tables that are to be paged, so that reading one makes as little of it as can be.
import { Survey } from "../analysis/survey";
import { isStable, valueOf } from "../analysis/usage";
import { declare, isUndefined, use, variable } from "../tree";
import type { Declare, Expression, Func, Node, Variable } from "../tree";
import { isTarget, rewrite, walk } from "../walk";

/** Those of `lists` that are only ever read by index. */
export function onlyIndexed(program: Func, lists: Variable[]): Set<Variable> {
  const indexed = new Set(lists);
  const lookedUp = new Set<Node>();
  walk(program, (node, parent) => {
    if (node.kind === "use" && !lookedUp.has(node)) indexed.delete(node.variable);
    if (node.kind === "member" && node.by === "number" && !isTarget(node, parent))
      lookedUp.add(node.object);
  });
  return indexed;
}

/**
 * A list of records that is only indexed has its rows paged one by one. Any other table that has
 * one reader is written out there. Returns what is to be paged after that.
 */
export function splitTables(program: Func, paged: Variable[]): Variable[] {
  const tables = paged.filter((each) => valueOf(each)!.kind !== "function");
  const isRow = (item: Expression) =>
    item.kind === "use" ? paged.includes(item.variable) : !isStable(item) || isUndefined(item);
  const lists = [...onlyIndexed(program, tables)].filter((table) => itemsOf(table)?.every(isRow));
  const readOnce = tables.filter((table) => table.reads === 1 && !lists.includes(table));

  for (const table of readOnce) {
    program.body.statements = program.body.statements.filter((node) => node !== table.declaration);
    rewrite(program, (node) =>
      node.kind === "use" && node.variable === table ? valueOf(table) : undefined,
    );
  }
  const rows = lists.flatMap(takeRows);
  program.body.statements.unshift(...rows);
  new Survey(program);
  return [
    ...paged.filter((each) => !lists.includes(each) && !readOnce.includes(each)),
    ...rows.map((row) => row.variable),
  ];
}

function itemsOf(table: Variable): Expression[] | undefined {
  const value = valueOf(table);
  return value?.kind === "array" ? value.items : undefined;
}

/** Leaves a list of names, and returns their declarations. */
function takeRows(list: Variable): Declare[] {
  const items = itemsOf(list)!;
  return items.flatMap((item, index) => {
    if (isStable(item)) return [];
    const row = variable(`${list.name}[${index}]`);
    row.loads = list.loads! / items.length;
    items[index] = use(row, item.place);
    return declare(row, item);
  });
}
