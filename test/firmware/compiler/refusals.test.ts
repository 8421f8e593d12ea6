import { expect, test } from "vitest";
import { Refusal } from "../../../firmware/compiler/refusal";
import { buildProgram } from "./support/programs";

function refusalOf(source, options = {}) {
  try {
    buildProgram(source, options);
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return error.message;
  }
  return "It built.";
}

// What is written, on the program's second line; and what the message says to write instead.
test.each([
  ['function f() { "rma"; }', 'Did you mean "ram"?'],
  ['function f() { "inline"; }', "Use one of: ram, cold"],
  ['function f() { "jit"; }', 'Unknown directive "jit"'],
  ['function f() { print(1); "ram"; }', "must be the first statement"],
  ['function f() { "ram"; "cold"; }', "takes one directive"],
  ["class A {}", "Write a record"],
  ["const r = { a: 1, f() { return this.a; } };", "Name the record"],
  ["const r = { get a() { return 1; } };", "Write a function"],
  ["print([...[1]]);", "Write concat()"],
  ["print({ ...{ a: 1 } });", "Write the fields out"],
  ["function f(...all: number[]) {}", "Take an array"],
  ["function f() { return arguments.length; }", "Name the parameters"],
  ["outer: for (;;) break outer;", "Move the loop into a function"],
  ["async function f() {}", "Take a callback"],
  ["var a = 1;", "Write let or const"],
  ["print(+'1' == 1);", "Write ==="],
  ["print(2 ** 3);", "Math.pow"],
  ["print([1, , 2]);", "Write undefined"],
  ["namespace N { export const a = 1; }", "Use a module"],
  ["enum E { A } print(E);", "Name one of its members"],
  ["try { print(1); } finally { print(2); }", "Clean up after the try"],
  ["switch (+'1') { default: break; case 1: }", "Put default last"],
  ["switch (+'1') { case 1: const a = 1; }", "Put braces around it"],
  ["switch (+'1') { case Math.abs(1): }", "Write if and else"],
  ["do break; while (Math.random());", "Write for (;;)"],
  ["let a, b; print(([a, b] = [1, 2]));", "Give it its own statement"],
  ["const r: { a?: 1 } = {}; print(delete r.a);", "Give it its own statement"],
  ["print('' + [1]);", "Convert it first"],
  ["const r = { toString: () => 'a' };", "Give it another name"],
  ["const k = 'a'.slice(0); print({ [k]: 1 });", "Assign record[key] afterwards"],
  ["for (let n = 0; n < 9; n++) setInterval(() => n++, 1);", "Copy it to a const"],
  ["function f() { print(n); } f(); const n = +'1';", "Declare it earlier"],
  ["const a = [1]; a.length = 0;", "Write splice()"],
  ["const a = [1]; a.length--;", "Write splice()"],
  ["print('ab'[-1]);", "Count from the length"],
  ["print((1).toLocaleString());", "toFixed()"],
  ["const { toLocaleString } = 1;", "toFixed()"],
  ["print(Math.imul(1, 2));", "Write a helper of your own"],
  ["print(Array.from([1]));", "Write a helper of your own"],
  ["print(Math['round'](1.5));", "Math.floor(x + 0.5)"],
  ["print(Object.freeze({}));", "Object.freeze is missing"],
  ["print(Object.create(null));", "Object.create is missing"],
  ["print(Array.prototype.slice);", "Array.prototype is missing"],
  ["print([1].reduceRight((a) => a));", "Write a loop from the end"],
  ["print(new Uint8Array(1).slice(0));", "Write subarray()"],
  ["print.call(null, 1);", "Call the function directly"],
  ["function f() {} print(f.length);", "Function.length is missing"],
  ["eval('1');", "Write a function"],
  ["print(JSON.parse('1').toLocaleString());", "Give the value a type"],
  ["print(/a{2}/.test('aa'));", "Spell the alternatives out"],
  ["print(/ab?/.test('a'));", "Spell the alternatives out"],
  ["print(/^a|b/.test('a'));", "| together with a group, an anchor or a repeat"],
  ["print(/((a)b)/.test('a'));", "a group inside another"],
  ["print(/\\u0041/.test('A'));", "cannot match \\u"],
  ["print(/[a|b]/.test('a'));", "a set with [, |"],
  ["print(/a/m.test('a'));", "a flag other than g and i"],
  ["print('a'.split(/x*/));", "Write + for *"],
  ["print('a'.replace(/^a/g, ''));", "Write + for *"],
  ["const ANY = /a*/g; print('a'.match(ANY));", "Write + for *"],
  ["function f(by: RegExp) { print('a'.split(by)); }", "a literal or a const"],
  ["print('a'.split(/(a)/));", "Leave out the brackets"],
  ["print('a'.split(',', 1));", "Write slice() afterwards"],
  ["print('a'.match('a'));", "Write a regular expression"],
  ["print('a'.replace('a', '$&'));", "Pass a function"],
  ["print('a'.replace(/(a)/, '$2'));", "Pass a function"],
  ["function f(by: string) { print('a'.replace('a', by)); }", "Pass a function"],
  ["print('a'.slice(0, Infinity));", "give the length"],
  ["print([1].splice(0, Infinity));", "give the length"],
  ["print(new Uint8Array(2).subarray(-1));", "Count from the length"],
  ["print(new Uint8Array(2).filter((n) => n));", "Write a loop that fills one"],
  ["print([1].reduce<number | undefined>((_, n) => n, undefined));", "Start from null"],
  ["print(Number(new Date()));", "Write getTime()"],
  ["print(String(new Date()));", "Write toISOString()"],
  ["print(new Date(2020, 1));", "Give the day too"],
  ["print(Date());", "Write new Date()"],
  ["print(new String('a'));", "Leave out the `new`"],
  ["print(new Number(1));", "Leave out the `new`"],
  ["print(Object(1));", "Write {}"],
  ["print(new Error());", "Give it one"],
  ["print((1 as unknown) instanceof Number);", "Write typeof"],
  ["print(JSON.parse('1', (_, value) => value));", "Change the result afterwards"],
  ["print(JSON.stringify(1, null, 2));", "Give it only the value"],
  ["function f(a: string | number) { print(a < a); }", "Write Number() first"],
  ["const all: Record<string, number> = {}; const { on } = all;", "without a pattern"],
  ["print('café');", '"é" is not ASCII'],
  ["const n: number = 'a';", "is not assignable"],
  ["const = 1;", "expected"],
  ['import "ws";', "write require()"],
])("%s is refused with its line: %s", (source, instead) => {
  const message = refusalOf(`\n${source}`);
  expect(message).toMatch(/^program\.ts:2:\d+: /);
  expect(message).toContain(instead);
});

const canDraw = (character) => /[a-z0-9 ]/i.test(character);
const DRAWING = "type Lettering = string; function draw(text: Lettering) { print(text); }";

test.each([
  ['draw("50%");', "%"],
  ['const items = [{ label: "a_b" }]; items.forEach((item) => draw("Go " + item.label));', "_"],
  ['draw("One|Two%".split("|")[1]);', "%"],
  ['draw("One|Two");', "|"],
])("%s is refused, since the font lacks %s", (source, character) => {
  expect(refusalOf(`${DRAWING}\n${source}`, { canDraw })).toMatch(
    new RegExp(`^program\\.ts:2:\\d+: .*the font has no "[${character}]"`),
  );
});

test("text that is never drawn may hold what the font lacks", () => {
  const source = `${DRAWING} print("50%"); draw("One|Two".split("|")[1]);`;
  expect(refusalOf(source, { canDraw })).toBe("It built.");
});
