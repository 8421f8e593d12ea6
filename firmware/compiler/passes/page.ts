// A paged function lies in a file of its own, and is defined only for the moment of its use:
// `f(x)` becomes `load(3)(x)`. A paged table is likewise made afresh for each reader.
import { valueOf } from "../analysis/usage";
import { bytesOf, expandMs, squeezedBytes } from "../placement/prices";
import { block, call, isUndefined, literal, returning, use, variable } from "../tree";
import type { Expression, Func, Node, Place, Statement, Variable } from "../tree";
import { rewrite } from "../walk";
import { makeLoader, type FileNames, type Loader } from "./loader";
import { onlyIndexed } from "./tables";

export interface Pages extends Partial<Loader> {
  /** In the order of their numbers, which start at 1 for each kind. */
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
  const kinds = [paged.filter((part) => !squeezed.includes(part)), squeezed].map((parts) =>
    parts.toSorted((a, b) => b.reads - a.reads),
  );
  /** Negative for one that is squeezed, and 0 for any other node. */
  const numberOf = (node: Node) =>
    node.kind === "use" ? kinds[0].indexOf(node.variable) - kinds[1].indexOf(node.variable) : 0;
  const [plain, expand, either] = ["load", "expand", "fetch"].map(variable);
  const tables = findTables(program, (item) => !!numberOf(item) || isUndefined(item));

  /** Of one of some pieces, which `choose` picks from a list of their numbers. */
  function fetching(numbers: number[], place: Place, choose: (items: Expression[]) => Expression) {
    const isSqueezed = numbers.length > 0 && numbers.every((number) => number < 0);
    const fetcher = isSqueezed ? expand : numbers.some((number) => number < 0) ? either : plain;
    const items = numbers.map((number) =>
      number < 0 && !isSqueezed
        ? ({ kind: "unary", operator: "-", operand: literal(-number, place), place } as const)
        : literal(Math.abs(number) || undefined, place),
    );
    return call(use(fetcher, place), [choose(items)]);
  }

  rewrite(program, (node) => {
    const { place } = node;
    const items =
      node.kind === "member" && node.object.kind === "use" && tables.get(node.object.variable);
    const known = items ? node.key.kind === "literal" && items[Number(node.key.value)] : node;
    if (known && (items || numberOf(known)))
      return fetching([numberOf(known)], place, ([only]) => only);
    if (!items) return undefined;
    return fetching(items.map(numberOf), place, (numbers) => ({
      ...node,
      object: { kind: "array", items: numbers, place },
    }));
  });
  const stays = (node: Statement) =>
    node.kind !== "declare" || !(paged.includes(node.variable) || tables.has(node.variable));
  const counts = { plain: kinds[0].length, squeezed: squeezed.length };
  const fetchers = { plain, squeezed: expand, either };
  const { statements, ...parts } = makeLoader(fetchers, names, program.place, counts);
  program.body.statements = [...statements, ...program.body.statements.filter(stays)];
  return { functions: kinds.flat().map(pieceOf), squeezed: squeezed.length, ...parts };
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
