// The code that fetches a paged function on the device.
import { DICTIONARY_CODES } from "../output/squeeze";
import { assign, binary, block, call, conditional, declare, element, evaluate } from "../tree";
import { global, literal, logical, member, returning, use, variable } from "../tree";
import type { Call, Declare, Expression, Func, Literal, Place, Variable } from "../tree";

/** In the device's Storage. */
export interface FileNames {
  program: string;
  paged: string;
  /** Where each piece of the paged file starts, and where the last one ends. Then any squeezed code. */
  index: string;
}

export interface Loader {
  /** The functions that evaluate them, which then run in their scopes. The first is for those that are not squeezed. */
  loaders: Func[];
  /** Declares the `substring` of their file. */
  cut: Declare;
  /** Makes the array of their offsets. */
  words: Call;
  /** Where the dictionary of the squeezed ones starts in the index. */
  dictionary: Literal;
}

/** Each takes a piece's number. `either` takes that of a squeezed piece as a negative one. */
export type Fetchers = Record<"plain" | "squeezed" | "either", Variable>;

/** A member that keeps its name. */
const builtIn = (object: Expression, name: string): Expression => ({
  ...member(object, name),
  by: "text",
});

/** Both files are read in place, in flash. The offsets of the squeezed pieces follow those of so many `plain` ones. */
export function makeLoader(
  fetchers: Fetchers,
  names: FileNames,
  at: Place,
  counts: { plain: number; squeezed: number },
): Loader & { statements: Declare[] } {
  const place = { ...at, line: 0 };
  const [cut, offsets, entries] = ["cut", "offsets", "entries"].map(variable);
  const of = (holder: Variable) => use(holder, place);
  const number = (value: number) => literal(value, place);
  const native = (name: string, ...args: Expression[]) =>
    call(builtIn(global("E", place), name), args);
  const evaluated = (...args: Expression[]) => call(global("eval", place), args);
  const index = () => builtIn(of(offsets), "buffer");

  function made(kind: string, ...args: Expression[]): Call {
    return Object.assign(call(global(kind, place), args), { construct: true });
  }

  function read(method: string, file: string): Call {
    const storage = call(global("require", place), [literal("Storage", place)]);
    return call(builtIn(storage, method), [literal(file, place)]);
  }

  function fetcher(
    name: string,
    steps: (given: () => ReturnType<typeof of>) => Expression[],
  ): Func {
    const param = variable("number");
    const all = steps(() => of(param));
    const body = block([...all.slice(0, -1).map(evaluate), returning(all.at(-1)!)], place);
    return { kind: "function", name, params: [param], body, place };
  }

  const plain = fetcher("(loader)", (nth) => {
    const ends = [binary(nth(), "-", number(1)), nth()].map((key) => element(of(offsets), key));
    return [logical(nth(), "&&", evaluated(call(of(cut), ends)))];
  });
  // See output/squeeze.ts. What is evaluated keeps this scope alive, so its one variable serves for all, and is cleared.
  const squeezed = fetcher("(expander)", (held) => {
    const offset = (past: number) =>
      element(of(offsets), binary(held(), "+", number(counts.plain + past)));
    const room = assign(held(), made("Uint24Array", builtIn(held(), "length")));
    const text = native("decodeUTF8", native("toString", builtIn(held(), "buffer")));
    return [
      assign(held(), made("Uint8Array", index(), offset(0), binary(offset(1), "-", offset(0)))),
      native("mapInPlace", held(), room, of(entries)),
      evaluated(text, assign(held(), number(0))),
    ];
  });
  const either = fetcher("(chooser)", (nth) => [
    conditional(
      binary(nth(), "<", number(0)),
      call(of(fetchers.squeezed), [binary(number(0), "-", nth())]),
      call(of(fetchers.plain), [nth()]),
    ),
  ]);

  const words = made("Uint16Array", read("readArrayBuffer", names.index));
  const text = assign(of(cut), read("read", names.paged));
  // Espruino calls a bound method in half the time that it takes to find it.
  const bound = declare(cut, call(builtIn(builtIn(text, "substring"), "bind"), [of(cut)]));
  const dictionary = number(0);
  const statements = [bound, declare(offsets, words), declare(fetchers.plain, plain)];
  if (counts.squeezed) {
    // A copy in RAM is read a third sooner.
    const stored = made("Uint24Array", index(), dictionary, number(DICTIONARY_CODES));
    statements.push(
      declare(entries, made("Uint24Array", stored)),
      declare(fetchers.squeezed, squeezed),
      declare(fetchers.either, either),
    );
  }
  return { loaders: [plain, squeezed], cut: bound, words, dictionary, statements };
}
