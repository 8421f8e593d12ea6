// The code that fetches a paged function on the device.
import { assign, binary, block, call, conditional, declare, element, evaluate } from "../tree";
import { global, literal, logical, member, returning, use, variable } from "../tree";
import type { Call, Declare, Expression, Func, Literal, Place, Variable } from "../tree";
import type { FileNames } from "./page";

export interface Loader {
  /** The function that evaluates them. They run in its scope. */
  loader: Func;
  /** Declares the `substring` of their file. */
  cut: Declare;
  /** Makes the array of their offsets. */
  words: Call;
  /** Where the dictionary of the squeezed ones starts in the index. */
  dictionary: Literal;
}

/** A member that keeps its name. */
const builtIn = (object: Expression, name: string): Expression => ({
  ...member(object, name),
  by: "text",
});

function made(kind: string, args: Expression[], place: Place): Call {
  const node = call(global(kind, place), args);
  node.construct = true;
  return node;
}

/** Gives the text of a squeezed piece: see output/squeeze.ts. Its offsets lie one place further on than its number says. */
function makeExpander(offsets: Variable, dictionary: Literal, place: Place): Func {
  const [number, size, entries] = ["number", "size", "entries"].map(variable);
  const of = (holder: Variable) => use(holder, place);
  const start = () => element(of(offsets), of(number));
  const end = element(of(offsets), binary(of(number), "+", literal(1, place)));
  const index = () => builtIn(of(offsets), "buffer");
  const native = (name: string, ...args: Expression[]) =>
    call(builtIn(global("E", place), name), args);
  const codes = made("Uint8Array", [index(), start(), of(size)], place);
  const table = made("Uint24Array", [index(), dictionary], place);
  const statements = [
    declare(size, binary(end, "-", start())),
    declare(entries, made("Uint24Array", [of(size)], place)),
    evaluate(native("mapInPlace", codes, of(entries), table)),
    returning(native("decodeUTF8", native("toString", builtIn(of(entries), "buffer")))),
  ];
  const body = block(statements, place);
  return { kind: "function", name: "(expander)", params: [number], body, place };
}

/**
 * Both files are read in place, in flash. Espruino calls a bound method in half the time that it takes to find it.
 * `firstSqueezed` is the number of the first such piece, or 0.
 */
export function makeLoader(
  load: Variable,
  names: FileNames,
  at: Place,
  firstSqueezed: number,
): Loader & { statements: Declare[] } {
  const place = { ...at, line: 0 };
  const [cut, offsets, number, expand] = ["cut", "offsets", "number", "expand"].map(variable);
  const of = (holder: Variable) => use(holder, place);
  const read = (method: string, file: string) => {
    const storage = call(global("require", place), [literal("Storage", place)]);
    return call(builtIn(storage, method), [literal(file, place)]);
  };
  const plain = call(of(cut), [
    element(of(offsets), binary(of(number), "-", literal(1, place))),
    element(of(offsets), of(number)),
  ]);
  const isPlain = binary(of(number), "<", literal(firstSqueezed, place));
  const piece = firstSqueezed ? conditional(isPlain, plain, call(of(expand), [of(number)])) : plain;
  const loaded = logical(of(number), "&&", call(global("eval", place), [piece]));
  const body = block([returning(loaded)], place);
  const loader: Func = { kind: "function", name: "(loader)", params: [number], body, place };
  const words = made("Uint16Array", [read("readArrayBuffer", names.index)], place);
  const text = assign(of(cut), read("read", names.paged));
  const bound = declare(cut, call(builtIn(builtIn(text, "substring"), "bind"), [of(cut)]));
  const dictionary = literal(0, place);
  const statements = [bound, declare(offsets, words), declare(load, loader)];
  if (firstSqueezed) statements.push(declare(expand, makeExpander(offsets, dictionary, place)));
  return { loader, cut: bound, words, dictionary, statements };
}
