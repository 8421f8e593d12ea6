import { expect, test } from "vitest";
import { findFaults } from "../../firmware/tools/build/check";

const inProgram = (code) => findFaults(`(function(){${code}})();`);

test.each([
  ["let a = 1;", "not ES5"],
  ["f(); function f(){}", "use before declaration of f"],
  ["function a(){b()} a(); function b(){}", "use before declaration of b"],
  ["function a(){return n} a(); var n = 1;", "use before declaration of n"],
  ["n = 1; var n;", "use before declaration of n"],
  ["if (x) { var n = 1; } print(n);", "use before declaration of n"],
  ["while (x) { var n = 1; } print(n);", "use before declaration of n"],
  ["if (x) { var n = 1; } later(function(){ return n; });", "use before declaration of n"],
  ["outer: for (;;) break outer;", "a label"],
  ["switch (x) { default: break; case 1: }", "a case after default"],
  ["a[x, y];", "a comma inside an index"],
  ["var of = 1;", "`of`"],
  ["a.length = 0;", ".length"],
  ["a.length--;", ".length"],
  ["a[-1];", "a negative index"],
  ["Math.imul(1, 2);", "Math.imul"],
  ['Math["trunc"](1);', "Math.trunc"],
  ["Array.prototype.slice.call(a);", "Array.prototype"],
  ["Array.from(a);", "Array.from"],
  ["Object.freeze(a);", "Object.freeze"],
  ["Number.isInteger(a);", "Number.isInteger"],
  ["Object.create(a, b);", "Object.create"],
  ["a.reduceRight(f);", "reduceRight"],
  ["/a{2}/.test(s);", "regular expression"],
  ["/ab?/.test(s);", "regular expression"],
  ["return\n42;", "newline"],
  ["return arguments.length;", "arguments.length"],
  ["x = { enumerable: false };", "enumerable"],
  ["var a = 0; function f(){} function h(){ a += f(); }", "reads a after the call"],
  ['function f(){ "jit"; }', "jit"],
  ["global.\\u00FF;", "not ASCII"],
  [`var ${"a".repeat(70)};`, "too long"],
])("%j is refused, naming %s", (code, name) => {
  expect(inProgram(code).join("\n")).toContain(name);
});

test("a global is refused", () => {
  expect(findFaults("var g = 1;").join()).toContain("the global g");
});

test.each([
  "function a(){ b() } function b(){} a();",
  "for (var i = 0; i < 3; i++) { var n = i; print(n); } print(i);",
  "if (x) { var n = 1; print(n); } else { var n = 2; print(n); }",
  "try { f() } catch (e) { print(e) }",
  "switch (x) { case 1: default: }",
  "/a\\?/.test(s);",
])("%j is fine", (code) => {
  expect(inProgram(code)).toEqual([]);
});
