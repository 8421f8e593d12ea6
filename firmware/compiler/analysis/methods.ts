// How values pass through the built-in methods of arrays and strings.
import type { Call } from "../tree";
import { PLAIN, type Cell, type Plain, type Thing, type Value } from "./values";

/** What a method's rule needs of flow.ts. */
interface Flow {
  cell(value?: Value): Cell;
  call(callee: Cell, args: Cell[]): Cell;
  arrayOf(elements: Cell, madeBy: Call): Cell;
  joined(...parts: Cell[]): Cell;
  without(plain: Plain, mark: string): Plain;
  needItself(cell: Cell): void;
}

const CHANGES = ["push", "unshift", "splice", "pop", "shift", "reverse", "sort"];

/** The result of `array[name](...args)`, or undefined if the method is not one of these. */
export function arrayMethod(
  flow: Flow,
  array: Thing,
  name: string,
  args: Cell[],
  call: Call,
): Cell | undefined {
  const { elements } = array;
  // A copy of an array counts as the array itself.
  const self = flow.cell(array);
  const plain = flow.cell(PLAIN);
  const callBack = (...given: Cell[]) => (args[0] ? flow.call(args[0], given) : plain);
  if (CHANGES.includes(name)) array.unique = true;
  switch (name) {
    case "push":
    case "unshift":
      return (elements.take(...args), plain);
    case "splice":
      return (elements.take(...args.slice(2)), self);
    case "concat":
      for (const arg of args)
        arg.each((value) =>
          value.kind === "array" ? elements.take(value.elements) : elements.add(value),
        );
      return self;
    case "pop":
    case "shift":
      return elements;
    case "slice":
    case "reverse":
      return self;
    case "indexOf":
      return (flow.needItself(flow.cell().take(elements, ...args)), plain);
    case "join":
      return flow.joined(elements, ...args);
    case "sort":
      return (callBack(elements, elements), self);
    case "forEach":
    case "every":
    case "some":
    case "findIndex":
      return (callBack(elements, plain, self), plain);
    case "filter":
      return (callBack(elements, plain, self), self);
    case "find":
      return (callBack(elements, plain, self), elements);
    case "map":
      return flow.arrayOf(callBack(elements, plain, self), call);
    case "reduce": {
      const total = flow.cell().take(args[1] ?? elements);
      return total.take(callBack(total, elements, plain, self));
    }
    default:
      return undefined;
  }
}

const MEASURES = ["indexOf", "lastIndexOf", "charCodeAt", "toFixed", "toString"];
const CUTS = ["slice", "substr", "substring", "charAt", "trim", "toLowerCase", "toUpperCase"];

/** As `arrayMethod`, for a string or a number. */
export function plainMethod(
  flow: Flow,
  plain: Plain,
  name: string,
  args: Cell[],
  call: Call,
): Cell | undefined {
  if (MEASURES.includes(name)) return flow.cell(PLAIN);
  if (CUTS.includes(name)) return flow.cell(plain);
  if (name === "concat") return flow.joined(flow.cell(plain), ...args);
  if (name !== "split") return undefined;
  const [separator] = call.args;
  const mark = separator?.kind === "literal" ? String(separator.value) : "";
  return flow.arrayOf(flow.cell(flow.without(plain, mark)), call);
}
