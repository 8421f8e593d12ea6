import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { buildFirmware } from "../../firmware/tools/build/build";
import { finish } from "../../firmware/tools/build/compile";
import { toBinary } from "../../firmware/tools/bytes";
import { APP_NAME, COLD_NAME, sizeOf } from "../../firmware/tools/firmware";
import { VirtualBoard } from "../../sim/board/board";
import { locate } from "../../sim/locate";
import { BOARDS, builtFiles, targetOf } from "../support/built";

const EMPTY_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });
const TABLE = "function a() { return 1; } function b() { return 2; } var t = [b, a];";

function printed(code, files = {}) {
  const output = [];
  const storage = {
    read: (name) => toBinary(files[name]),
    readArrayBuffer: (name) => files[name].buffer,
  };
  new Function("print", "require", code)(
    (value) => output.push(value),
    () => storage,
  );
  return output;
}

// Each is a way in which a pass could change what a program does.
test.each([
  ["a record that escapes", "var r = { a: 1 }; function f(x) { x.a++; } f(r); print(r.a);"],
  ["a field set only later", "var r = {}; function f() { r.a = 2; } print(r.a); f(); print(r.a);"],
  ["an absent optional method", "var r = { a: () => 1 }; print(r.a?.()); print(r.b?.());"],
  [
    "an argument with an effect",
    'var n = 0; function two(x) { "inline"; print(x + x); } function f() { "ram"; two(++n); } f();',
  ],
  [
    "an argument that the callee changes",
    'var n = 1; function g(x) { "inline"; n++; print(x); } function f() { "ram"; g(n); } f();',
  ],
  [
    "a parameter that is assigned",
    'function g(x) { "inline"; x++; print(x); } function f(y) { "ram"; g(y); print(y); } f(1);',
  ],
  [
    "arguments in order",
    'var n = 0; function g(a, b) { "inline"; print([b, a]); } function f() { "ram"; g(n, ++n); } f();',
  ],
  [
    "a local named as the caller's",
    'function g(x) { "inline"; const y = x + 1; print(y); } function f(y) { "ram"; g(y); g(y); print(y); } f(1);',
  ],
  [
    "an early return",
    "function g(x) { if (x) return; print(1); } function f(x) { g(x); print(2); } f(1); f(0);",
  ],
  [
    "a closure over a changing local",
    "function g(x) { return () => x; } function f() { let n = 1; const h = g(n); n++; print(h()); } f();",
  ],
  [
    "a function used before its line",
    "function f() { print(g()); function g() { return 1; } } f();",
  ],
  [
    "helpers of a lazy function",
    'function a(n) { return n ? a(n - 1) + 1 : 0; } function l() { "lazy"; return () => a(3); } print(l()());',
  ],
  ["a record that is tested", "var r = { a: 1 }; print(!r); print(r && r.a); r.a++; print(r.a);"],
  ["a record that is replaced", "var r = { a: 1 }; function f() { r = null; } f(); print(!r);"],
  ["a constant as a key", 'var k = "a-b", n = 2; print({ [k]: { [n]: 1 }, [k + n]: 3 });'],
  ["a list of functions", `${TABLE} for (let i = 0; i < t.length; i++) print(t[i]());`],
  ["a list of functions that escapes", `${TABLE} print(t.map((f) => f()));`],
  ["a list of functions that changes", `${TABLE} t[0] = t[1]; print(t[0]());`],
])("the build keeps the meaning of %s", async (_name, code) => {
  const { files } = await finish({ code, map: EMPTY_MAP });
  expect(printed(toBinary(files[APP_NAME]), files)).toEqual(printed(code));
});

test("the build fails on what Espruino gets wrong, and names it", async () => {
  await expect(finish({ code: "print(Math.imul(x, 2));", map: EMPTY_MAP })).rejects.toThrow(
    "Math.imul",
  );
});

test("the build fails past the size budget", async () => {
  await expect(buildFirmware({ ...targetOf("pixljs"), budget: 20_000 })).rejects.toThrow(
    /pixljs is \d+ bytes over its budget/,
  );
});

test.each(BOARDS)("%s is ES5 text, under Adder's own names", (board) => {
  const files = builtFiles(board);
  for (const name of [APP_NAME, COLD_NAME]) {
    expect(toBinary(files[name])).toMatch(/^[ -~]+\n?$/);
    expect(parse(toBinary(files[name]), { ecmaVersion: 5 }).body).not.toHaveLength(0);
  }
  expect(Object.keys(files).filter((name) => !/^adder\..{1,22}$/.test(name))).toEqual(
    board === "pixljs" ? [".bootcde"] : [],
  );
});

test("Pixl.js's files fit 28 kB", () => {
  expect(sizeOf(builtFiles("pixljs"))).toBeLessThanOrEqual(28 * 1024);
});

test("an error is traced to its TypeScript, through both of the program's files", async () => {
  const { target, files, map } = await buildFirmware(targetOf("pixljs"));
  const board = new VirtualBoard(target, { files });
  board.open();
  board.adder.start("classic");
  board.lcd.drawImage = () => {
    throw new Error("Broken");
  };
  board.button(3, true);
  const lines = locate(board.errors[0].stack, map).map((place) => {
    const [file, line] = place.split(":");
    return `${file} ${readFileSync(file, "utf8").split("\n")[line - 1].trim()}`;
  });
  expect(lines[0]).toMatch(/^firmware\/drivers\/pixels.ts .*drawImage/);
  expect(lines.join("\n")).toMatch(/src\/app\/input.ts .*steer\(/);
});
