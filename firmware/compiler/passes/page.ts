// A paged function lies in a file of its own, and is defined only for the moment of its use:
// `f(x)` becomes `load(3)(x)`. A paged table is likewise made afresh for each reader.
import { valueOf } from "../analysis/usage";
import {
  assign,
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
  type Call,
  type Declare,
  type Expression,
  type Func,
  type Node,
  type Place,
  type Statement,
  type Variable,
} from "../tree";
import { rewrite } from "../walk";
import { onlyIndexed } from "./tables";

/** In the device's Storage. */
export interface FileNames {
  program: string;
  paged: string;
  /** Where each piece of the paged file starts, and where the last one ends. */
  index: string;
}

export interface Pages {
  /** In the order of their numbers, which start at 1. */
  functions: Func[];
  /** The function that evaluates them. They run in its scope. */
  loader?: Func;
  /** Declares the `substring` of their file. */
  cut?: Declare;
  /** Makes the array of their offsets. */
  words?: Call;
}

export function page(program: Func, paged: Variable[], names: FileNames): Pages {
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
  const { statements, ...parts } = makeLoader(load, names, program.place);
  program.body.statements = [...statements, ...program.body.statements.filter(stays)];
  return { functions: order.map(pieceOf), ...parts };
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

/** A member that keeps its name. */
const builtIn = (object: Expression, name: string): Expression => ({
  ...member(object, name),
  by: "text",
});

/** Both files are read in place, in flash. Espruino calls a bound method in half the time that it takes to find it. */
function makeLoader(load: Variable, names: FileNames, at: Place) {
  const place = { ...at, line: 0 };
  const [cut, offsets, number] = ["cut", "offsets", "number"].map(variable);
  const read = (method: string, file: string) => {
    const storage = call(global("require", place), [literal("Storage", place)]);
    return call(builtIn(storage, method), [literal(file, place)]);
  };
  const piece = call(use(cut, place), [
    element(use(offsets, place), binary(use(number, place), "-", literal(1, place))),
    element(use(offsets, place), use(number, place)),
  ]);
  const loaded = logical(use(number, place), "&&", call(global("eval", place), [piece]));
  const body = block([returning(loaded)], place);
  const loader: Func = { kind: "function", name: "(loader)", params: [number], body, place };
  const words = call(global("Uint16Array", place), [read("readArrayBuffer", names.index)]);
  words.construct = true;
  const text = assign(use(cut, place), read("read", names.paged));
  const bound = declare(cut, call(builtIn(builtIn(text, "substring"), "bind"), [use(cut, place)]));
  return {
    loader,
    cut: bound,
    words,
    statements: [bound, declare(offsets, words), declare(load, loader)],
  };
}
