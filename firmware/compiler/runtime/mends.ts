// Device code that stands in for the built-ins whose results differ on Espruino. source/differences.ts
// puts a call of one of these where it is needed, and a program holds only those that it uses.

type Dictionary = Record<string, unknown>;

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

/** The value of the digit at a place in a text, or -1. */
function digitAt(text: string, at: number, radix: number): number {
  const digit = at < text.length ? DIGITS.indexOf(text.charAt(at).toLowerCase()) : -1;
  return digit < radix ? digit : -1;
}

function pastDigits(text: string, at: number, radix: number): number {
  while (digitAt(text, at, radix) >= 0) at++;
  return at;
}

const pastSign = (text: string, at: number) =>
  text.charAt(at) === "-" || text.charAt(at) === "+" ? at + 1 : at;

const signed = (text: string, size: number) => (text.charAt(0) === "-" ? -size : size);

/** Where the decimal number at the start of a text ends, or 0 if there is none. */
function pastDecimal(text: string): number {
  const start = pastSign(text, 0);
  if (text.substr(start, 8) === "Infinity") return start + 8;
  const whole = pastDigits(text, start, 10);
  const end = text.charAt(whole) === "." ? pastDigits(text, whole + 1, 10) : whole;
  if (whole === start && end <= whole + 1) return 0;
  const power = pastSign(text, end + 1);
  const hasPower = text.charAt(end).toLowerCase() === "e" && digitAt(text, power, 10) >= 0;
  return hasPower ? pastDigits(text, power, 10) : end;
}

/** Espruino's `parseFloat` takes 0x1f for hexadecimal, and 010 for octal. */
export function floatIn(given: string): number {
  const text = given.trim();
  const end = pastDecimal(text);
  let start = pastSign(text, 0);
  while (text.charAt(start) === "0" && digitAt(text, start + 1, 10) >= 0) start++;
  return end ? signed(text, parseFloat(text.slice(start, end))) : NaN;
}

/** Espruino's `parseInt` also knows 0b and 0o, and no sign before 0x. */
export function integerIn(given: string, base?: number): number {
  const text = given.trim();
  let at = pastSign(text, 0);
  let radix = (base || 0) | 0;
  if ((!radix || radix === 16) && text.substr(at, 2).toLowerCase() === "0x") {
    at += 2;
    radix = 16;
  }
  radix = radix || 10;
  if (radix < 2 || radix > DIGITS.length || digitAt(text, at, radix) < 0) return NaN;
  let size = 0;
  for (let digit; (digit = digitAt(text, at++, radix)) >= 0;) size = size * radix + digit;
  return signed(text, size);
}

/** Espruino's `Number` and `+` have the faults of its `parseFloat`, and take no space after the digits. */
export function numberIn(value: unknown): number {
  if (typeof value !== "string") return Number(value);
  const text = value.trim();
  const radix = [0, 2, 8, 16][["0b", "0o", "0x"].indexOf(text.slice(0, 2).toLowerCase()) + 1];
  if ((radix ? pastDigits(text, 2, radix) : pastDecimal(text)) < text.length) return NaN;
  if (!radix) return text ? floatIn(text) : 0;
  return text.length > 2 ? integerIn("0" + text.slice(2), radix) : NaN;
}

/** At the end of a text, Espruino finds what only begins there, and does not find the empty text. */
export function indexInText(text: string, sought: string, from?: number): number {
  if (!sought) return Math.min(Math.max((from || 0) | 0, 0), text.length);
  const at = text.indexOf(sought, from);
  return at + sought.length > text.length ? -1 : at;
}

/** Espruino does not count a negative start from the end. */
export function indexInList(list: unknown[], sought: unknown, from?: number): number {
  const start = (from || 0) | 0;
  return list.indexOf(sought, start < 0 ? start + list.length : start);
}

/** Espruino lets separators overlap. */
export function partsIn(text: string, separator: string): string[] {
  if (!separator) return text.split("");
  const parts: string[] = [];
  let start = 0;
  for (let at; (at = indexInText(text, separator, start)) >= 0; start = at + separator.length)
    parts.push(text.slice(start, at));
  parts.push(text.slice(start));
  return parts;
}

/** Espruino calls a function only for a regular expression. */
export function replacedIn(
  text: string,
  sought: string,
  made: string | ((found: string, at: number, text: string) => string),
): string {
  const at = indexInText(text, sought);
  if (at < 0) return text;
  const middle = typeof made === "string" ? made : made(sought, at, text);
  return text.slice(0, at) + middle + text.slice(at + sought.length);
}

/** Where a global expression matches nothing, Espruino gives an empty list. */
export function matchesIn(text: string, pattern: RegExp): RegExpMatchArray | null {
  const found = text.match(pattern);
  return found && found.length ? found : null;
}

/** Given a negative count, Espruino's `splice` adds holes. */
export const countOf = (count?: number): number => Math.max(count || 0, 0);

/** On Espruino no other kind of error inherits from Error. */
export function isError(value: unknown): boolean {
  return (
    value instanceof Error ||
    value instanceof TypeError ||
    value instanceof SyntaxError ||
    value instanceof ReferenceError
  );
}

/** The methods that every object has on Espruino, and none has in JavaScript. */
export const EXTRA_METHODS =
  " on addListener prependListener emit removeListener removeAllListeners clone ";

function isExtra(record: Dictionary, key: string): boolean {
  return indexInText(EXTRA_METHODS, " " + key + " ") >= 0 && Object.keys(record).indexOf(key) < 0;
}

export function entryIn(record: Dictionary, key: string): unknown {
  const entry = record[key];
  return typeof entry === "function" && isExtra(record, key) ? undefined : entry;
}

export function isKeyOf(key: string, record: Dictionary): boolean {
  return key in record && !isExtra(record, key);
}
