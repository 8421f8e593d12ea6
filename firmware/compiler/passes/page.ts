// A paged function lies in a file of its own, and is defined only for the moment of its use:
// `f(x)` becomes `load(3)(x)`. A paged table is likewise made afresh for each reader.
import { valueOf } from "../analysis/usage";
import { bytesOf, expandMs, squeezedBytes } from "../placement/prices";
import { block, call, isUndefined, literal, returning, use, variable } from "../tree";
import type { Expression, Func, Node, Statement, Variable } from "../tree";
import { rewrite } from "../walk";
import { makeLoader, type Loader } from "./loader";
import { onlyIndexed } from "./tables";

/** In the device's Storage. */
export interface FileNames {
  program: string;
  paged: string;
  /** Where each piece of the paged file starts, and where the last one ends. Then any squeezed code. */
  index: string;
}

export interface Pages extends Partial<Loader> {
  /** In the order of their numbers, which start at 1. */
  functions: Func[];
  /** How many of those, at the end, are squeezed. */
  squeezed?: number;
}

/** With less than this, the dictionary and the code that reads it would take more than they save. */
const LEAST_SQUEEZED_BYTES = 3000;

/** Those for which the bytes are worth the time, at so many weighted milliseconds a byte. */
function toSqueeze(paged: Variable[], byteMs: number): Variable[] {
  const sizeOf = (part: Variable) => bytesOf(valueOf(part)!);
  const worthIt = paged.filter(
    (part) => part.loads! * expandMs(sizeOf(part)) < byteMs * squeezedBytes(sizeOf(part)),
  );
  return worthIt.reduce((sum, part) => sum + sizeOf(part), 0) < LEAST_SQUEEZED_BYTES ? [] : worthIt;
}

export function page(program: Func, paged: Variable[], names: FileNames, byteMs: number): Pages {
  if (!paged.length) return { functions: [] };
  const squeezed = toSqueeze(paged, byteMs);
  // Of each kind, those that are named most get the shortest numbers.
  const order = [paged.filter((part) => !squeezed.includes(part)), squeezed].flatMap((parts) =>
    parts.toSorted((a, b) => b.reads - a.reads),
  );
  const numberOf = (node: Node) => (node.kind === "use" ? order.indexOf(node.variable) + 1 : 0);
  const load = variable("load");
  const tables = findTables(program, (item) => numberOf(item) > 0 || isUndefined(item));

  rewrite(program, (node) => {
    const { place } = node;
    const items =
      node.kind === "member" && node.object.kind === "use" && tables.get(node.object.variable);
    if (!items)
      return numberOf(node) ? call(use(load, place), [literal(numberOf(node), place)]) : undefined;
    const numbers = items.map((item) => literal(numberOf(item) || undefined, place));
    const known = node.key.kind === "literal" && numbers[Number(node.key.value)];
    const list: Expression = { kind: "array", items: numbers, place };
    return call(use(load, place), [known || { ...node, object: list }]);
  });
  const stays = (node: Statement) =>
    node.kind !== "declare" || !(paged.includes(node.variable) || tables.has(node.variable));
  const firstSqueezed = squeezed.length && paged.length - squeezed.length + 1;
  const { statements, ...parts } = makeLoader(load, names, program.place, firstSqueezed);
  program.body.statements = [...statements, ...program.body.statements.filter(stays)];
  return { functions: order.map(pieceOf), squeezed: squeezed.length, ...parts };
}

function pieceOf(paged: Variable): Func {
  const value = valueOf(paged)!;
  if (value.kind === "function") return value;
  const { place } = value;
  const body = block([returning(value)], place);
  return { kind: "function", name: paged.name, params: [], body, table: true, place };
}

/**
 * A list of paged functions or rows would define them all at launch and hold them in RAM. If it is only
 * ever indexed, `list[i]` becomes `load([3, 8, 9][i])`, and the list goes.
 */
function findTables(program: Func, isPaged: (item: Expression) => boolean) {
  const tables = new Map<Variable, Expression[]>();
  for (const node of program.body.statements) {
    const value = node.kind === "declare" && valueOf(node.variable);
    if (value && value.kind === "array" && value.items.every(isPaged))
      tables.set(node.variable, value.items);
  }
  const indexed = onlyIndexed(program, [...tables.keys()]);
  return new Map([...tables].filter(([list]) => indexed.has(list)));
}
