// What device code may use of JavaScript's library: what Espruino 2v26 has, and gets right.
// The emulator's tests look for each of these on the real firmware.
import { EXTRA_METHODS } from "../runtime/mends";

const words = (text: string) => text.split(" ");

export const TYPED_ARRAYS: Record<string, [least: number, most: number]> = {
  Int8Array: [-(2 ** 7), 2 ** 7 - 1],
  Uint8Array: [0, 2 ** 8 - 1],
  Uint8ClampedArray: [0, 2 ** 8 - 1],
  Int16Array: [-(2 ** 15), 2 ** 15 - 1],
  Uint16Array: [0, 2 ** 16 - 1],
  Int32Array: [-(2 ** 31), 2 ** 31 - 1],
  Uint32Array: [0, 2 ** 32 - 1],
  Float32Array: [-(2 ** 24), 2 ** 24],
  Float64Array: [-(2 ** 53), 2 ** 53],
};

export const GLOBALS = [
  ...words("NaN Infinity parseInt parseFloat isNaN isFinite decodeURIComponent encodeURIComponent"),
  ...words("Object String Boolean Number Math Date Error ReferenceError SyntaxError TypeError"),
  ...words("JSON Array ArrayBuffer DataView Promise"),
  ...Object.keys(TYPED_ARRAYS),
];

const SEARCHES = "length indexOf join forEach map reduce find findIndex";
const SIZES = words("Float32 Float64 Int8 Int16 Int32 Uint8 Uint16 Uint32");
const DATE_PARTS = words("Time FullYear Month Date Hours Minutes Seconds Milliseconds");
const accessors = (parts: string[]) => parts.flatMap((part) => [`get${part}`, `set${part}`]);

/** By the name of TypeScript's interface. TypedArray stands for each of them. */
export const MEMBERS: Record<string, string[] | undefined> = {
  Object: ["hasOwnProperty"],
  ObjectConstructor: ["keys"],
  Array: words(
    `${SEARCHES} every some filter push pop shift unshift concat slice splice reverse sort`,
  ),
  ArrayConstructor: ["isArray"],
  TypedArray: words(`${SEARCHES} buffer byteLength byteOffset set fill subarray reverse sort`),
  ArrayBuffer: ["byteLength"],
  DataView: [...words("buffer byteOffset"), ...accessors(SIZES)],
  String: [
    ...words("length charAt charCodeAt concat indexOf lastIndexOf match replace split trim"),
    ...words("slice substr substring toLowerCase toUpperCase"),
  ],
  StringConstructor: ["fromCharCode"],
  Number: words("toString toFixed"),
  NumberConstructor: words("MAX_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY"),
  Math: [
    ...words("E LN10 LN2 LOG2E LOG10E PI SQRT1_2 SQRT2 abs ceil floor max min random"),
    ...words("acos asin atan atan2 cos exp log pow sin sqrt tan"),
  ],
  Date: [...accessors(DATE_PARTS), ...words("getDay getTimezoneOffset toISOString")],
  DateConstructor: words("now parse"),
  RegExp: words("exec test source lastIndex"),
  RegExpExecArray: words("index input"),
  Error: words("message stack"),
  JSON: words("parse stringify"),
  Promise: words("then catch"),
  PromiseConstructor: words("all reject resolve"),
};

const NO_THIS = "Call the function directly: device code has no `this` to pass.";

/** What to write in place of a built-in, where there is more to say than "your own". */
export const INSTEAD: Record<string, string | undefined> = {
  round: "Espruino's rounds -1.5 to -2. Write Math.floor(x + 0.5).",
  slice: "Espruino's gives a plain array. Write subarray(), and copy that if you need to.",
  filter: "Espruino's gives a plain array. Write a loop that fills one.",
  toUTCString: "Write toISOString().",
  toLocaleString: 'Write "" + value, or toFixed().',
  toString: 'Write "" + value, or join() for an array.',
  lastIndexOf: "Write a loop from the end.",
  reduceRight: "Write a loop from the end.",
  call: NO_THIS,
  apply: NO_THIS,
  bind: "Write an arrow function.",
  RegExp: "Write the expression as a literal, which the build can check.",
  eval: "The build renames variables, so evaluated text could not find them. Write a function.",
};

/** The methods that change their object, or that give another result each time. */
export const CHANGING = /^(push|pop|shift|unshift|splice|reverse|sort|fill|set.*|random|now)$/;

/** Members that JavaScript reads by itself, so that a record's own would change what operators do. */
export const SPECIAL_KEYS = words("toString valueOf toJSON constructor prototype __proto__");

/** Members that every object has, on Espruino or on V8. */
export const INHERITED = [
  ...Object.getOwnPropertyNames(Object.prototype),
  ...words(EXTRA_METHODS.trim()),
];
