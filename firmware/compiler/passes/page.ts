// A paged function lies in a file of its own, and is defined only for the moment of its use:
// `f(x)` becomes `load(3)(x)`. A paged table is likewise made afresh for each reader.
import { COLD_NAME, INDEX_NAME } from "../../formats/storage";
import { valueOf } from "../analysis/usage";
import {
  binary,
  block,
  call,
  declare,
  element,
  global,
  isUndefined,
  literal,
  logical,
  member,
  returning,
  use,
  variable,
  type Expression,
  type Func,
  type Node,
  type Place,
  type Statement,
  type Variable,
} from "../tree";
import { rewrite } from "../walk";
import { onlyIndexed } from "./tables";

export interface Pages {
  /** In the order of their numbers, which start at 1. */
  functions: Func[];
  /** The function that evaluates them. They run in its scope. */
  loader?: Func;
  /** Holds the text of their file. */
  text?: Variable;
}

export function page(program: Func, paged: Variable[]): Pages {
  if (!paged.length) return { functions: [] };
  // The busiest get the shortest numbers.
  const order = paged.toSorted((a, b) => b.reads - a.reads);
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
  const { loader, text, statements } = makeLoader(load, program.place);
  program.body.statements = [...statements, ...program.body.statements.filter(stays)];
  return { functions: order.map(pieceOf), loader, text };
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

/** Both files are read in place, in flash. */
function makeLoader(load: Variable, at: Place) {
  const place = { ...at, line: 0 };
  const [text, offsets, number] = ["text", "offsets", "number"].map(variable);
  const read = (method: string, file: string) => {
    const storage = call(global("require", place), [literal("Storage", place)]);
    return call({ ...member(storage, method), by: "text" }, [literal(file, place)]);
  };
  const piece = call(member(use(text, place), "substring"), [
    element(use(offsets, place), binary(use(number, place), "-", literal(1, place))),
    element(use(offsets, place), use(number, place)),
  ]);
  const loaded = logical(use(number, place), "&&", call(global("eval", place), [piece]));
  const body = block([returning(loaded)], place);
  const loader: Func = { kind: "function", name: "(loader)", params: [number], body, place };
  const words = call(global("Uint16Array", place), [read("readArrayBuffer", INDEX_NAME)]);
  return {
    loader,
    text,
    statements: [
      declare(text, read("read", COLD_NAME)),
      declare(offsets, { ...words, construct: true }),
      declare(load, loader),
    ],
  };
}
