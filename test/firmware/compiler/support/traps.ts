// Programs in the subset that a pass, or Espruino itself, could run differently from JavaScript.
import { BUILT_IN_CASES } from "./built-ins";

const TABLE = "function a() { return 1; } function b() { return 2; } const t = [b, a];";
/** A number that the build cannot know. */
const UNKNOWN = 'const three = JSON.parse("3") as number;';
const ROWS = `${UNKNOWN} const rows = [{ n: 1 }, { n: 2 }];`;

/** Closures are made in a loop whose counter is `i`, and each is called twice once it has ended. */
const LATER = "const all: (() => unknown)[] = [];";
const CALL_ALL = "for (const f of all.concat(all)) print(f());";
const LOOPS = {
  for: (body: string) => `for (let i = 0; i < 3; i++) { ${body} }`,
  while: (body: string) => `let i = -1; while (++i < 3) { ${body} }`,
  "do...while": (body: string) => `let i = 0; do { ${body} } while (++i < 3);`,
  "for (;;)": (body: string) => `let i = 0; for (;;) { ${body} if (++i > 2) break; }`,
  "for...of": (body: string) => `for (const i of [0, 1, 2]) { ${body} }`,
  "for...in": (body: string) => `for (const s in { a: 1, bb: 2 }) { const i = s.length; ${body} }`,
};
const CAPTURES = {
  "a const": "const k = i * 2; all.push(() => k);",
  "a let that it changes": "let k = i; all.push(() => k++); k += 10;",
  "a record": "const r = { k: i }; all.push(() => r.k++);",
  "a list": "const k = i + 1, list = [k]; all.push(() => list[0]);",
  "another closure": "const k = i + 1, inner = () => k; all.push(() => inner());",
  "a later const": "all.push(() => k); const k = i + 1;",
  itself: "const k = i, go = (n = 2): number => (n ? go(n - 1) + k : 0); all.push(go);",
  "a helper's parameter": "const k = i + 1; all.push(keep(k));",
  "what was caught": "try { throw i; } catch (e) { all.push(() => e); }",
  "an inner loop's const":
    "for (const j of [i, 7]) { const k = j; all.push(() => () => k); all.push(all.pop()!() as () => number); }",
};
const HELPERS = "const keep = (k: number) => () => k;";

const TURNS = Object.entries(LOOPS).map(([loop, around]) => {
  const loops = Object.values(CAPTURES).map((body) => `{ ${around(body)} }`);
  const source = `${LATER} ${HELPERS} ${loops.join("\n")} ${CALL_ALL}`;
  const inFunction = `function run() { "cold"; ${source} } run();`;
  return { [`closures in a ${loop}`]: source, [`closures in a function's ${loop}`]: inFunction };
});

export const TRAPS: Record<string, string> = {
  ...BUILT_IN_CASES,

  // Records
  "a record that escapes": `const r = { a: 1 }; [r].forEach((x) => x.a++); print(r.a);`,
  "a field set only later": `const r = {} as { a?: number }; function f() { r.a = 2; } print(r.a); f(); print(r.a);`,
  "an absent optional method": `const r: Record<string, (() => number) | undefined> = { a: () => 1 }; print(r.a?.()); print(r.b?.());`,
  "a record that is tested": `const r = { a: 1 }; print(!r); print(r && r.a); r.a++; print(r.a);`,
  "a record that is replaced": `let r: object | null = { a: 1 }; function f() { r = null; } f(); print(!r);`,
  "a deleted field": `const r: { a?: number } = { a: 1 }; delete r.a; print(r.a); print("a" in r);`,
  "fields as the targets of a pattern": `const at = {} as { x: number; y: number };
    function go(x: number, y: number) { "cold"; [at.x, at.y] = [x, y]; [at.x, at.y] = [at.y, at.x]; }
    go(1, 2); print(at.x); go(3, 4); print(at.y);`,
  "variables as the targets of a pattern": `let a = 1, b = 2; function swap() { [a, b] = [b, a]; } swap(); print([a, b]);`,
  "an outer variable as the target of a loop": `let last = 0; for (last of [4, 5]) print(0); print(last);`,

  // Sums
  "zero added to text": `${UNKNOWN} const s = "" + three; print(s + 0); print(0 + s); print(s + -8);`,
  "zero added to what may be missing": `${UNKNOWN} const t: (number | undefined)[] = [1]; print(t[three]! + 0);`,
  "a choice between equals": `let n = 0; function f() { "cold"; return n++; } print(f() ? 4 : 4); print(n);`,

  // Tables
  "a row that is changed": `${ROWS} function f(i: number) { "cold"; rows[i].n++; print(rows[i].n); } f(three - 3); f(three - 3);`,
  "a row that is changed through another name": `${ROWS} function bump(r: { n: number }) { "cold"; r.n++; }
    rows.forEach(bump); print(rows[three - 2].n);`,
  "a row that is compared": `${ROWS} function at(i: number) { "cold"; return rows[i]; } print(at(three - 3) === at(0));`,
  "a row that is sought": `${ROWS} function at(i: number) { "cold"; return rows[i]; } print([at(0), at(1)].indexOf(at(three - 2)));`,
  "a table that is sorted": `${UNKNOWN} const t = [2, 1]; function f() { "cold"; t.sort(); } f(); print(t[three - 3]);`,
  "a row past the end": `${ROWS} function at(i: number) { "cold"; return rows[i]; } print(!at(three)); print(at(three - 2).n);`,
  "a table of a changing value": `${UNKNOWN} let v = 1; const t = [{ n: v }, { n: 2 }]; v = 9;
    function f(i: number) { "cold"; print(t[i].n); } f(three - 3); f(1);`,
  "rows that are left out": `${UNKNOWN} const t = [{ n: 1 }, undefined, { n: three }, 0].filter((row) => row); print(t.length); print(t[1]);`,
  "a packed table": `function pack(t: Record<number, string>) { let s = ""; for (const k in t) s += k + t[k]; return s; }
    print(pack({ 1: "a", 4: "b" })); print(pack({ 2: "c" }));`,
  "a call that counts": `let n = 0; function next(by: number) { "cold"; return (n += by); } print(next(1)); print(next(2));`,
  "a list that is worked out and then changed": `const t = [1, 2].map((n) => n * 2); function f() { "cold"; t[0]++; } f(); f(); print(t[0]);`,

  // Names of members
  "options that a built-in reads by name": `const sck = 1, mosi = 2; print({ sck, mosi, inner: { baud: 3 } });`,
  "a name tested with in": `function round(s: { radius: number } | { edge: number }) { "cold"; return "radius" in s; }
    print(round({ radius: 1 })); print(round({ edge: 1 }));`,
  "a name worked out at run time": `const costs = { apple: 1, pear: 2 }; print(costs[("pe" + "ar".slice(0)) as "pear"]);`,
  "a name that one record shows and another hides": `const shown = { depth: 1 }, hidden = { depth: 2 }, both = { depth: 3 };
    function at(r: { depth: number }) { "cold"; return r.depth++; }
    print(at(both) + at(shown)); print(shown); print([hidden][0].depth++); print([both][0].depth);`,
  "a length of a record and of a list": `function size(it: { length: number }) { "cold"; return it.length; }
    const own = [{ length: 7 }]; print(size({ length: 4 }) + size([1, 2]) + size("abc") + own[0].length++);`,
  "names that are listed": `const r = { first: 1, second: 2 }; for (const key in r) print(key); print(Object.keys(r));`,
  "names that come from JSON": `const r = JSON.parse('{"depth":4}') as { depth: number }; print(r.depth); print({ depth: 5 }.depth);`,
  "a constant as a key": `const k = "a-b", n = 2; print({ [k]: { [n]: 1 } });`,

  // Inlining
  "an argument with an effect": `let n = 0; function two(x: number) { print(x + x); } two(++n); two(++n);`,
  "an argument that the callee changes": `let n = 1; function show(x: number) { n++; print(x); } show(n); show(n);`,
  "an argument that the callee deletes": `const seen: Record<number, number> = { 1: 7 };
    function drop(key: number, old: number) { delete seen[key]; print(old); } drop(1, seen[1]);`,
  "a parameter that is assigned": `function up(x: number) { x++; print(x); } function f(y: number) { "ram"; up(y); print(y); } f(1); f(2);`,
  "arguments in order": `let n = 0; function flip(a: number, b: number) { print([b, a]); } function f() { "ram"; flip(n, ++n); } f();`,
  "a local named as the caller's": `function show(p: { x: number }) { const { x } = p; print(x); }
    function f(x: number) { "ram"; show({ x: 9 }); show({ x: 8 }); print(x); } f(1); f(2);`,
  "an early return": `function g(x: number) { if (x) return; print(1); } function f(x: number) { g(x); print(2); } f(1); f(0);`,
  "a closure over a changing local": `function keep(x: number) { return () => x; } function f() { let n = 1; const h = keep(n); n++; print(h()); } f();`,
  "closures made in a loop": `const all: (() => number)[] = []; for (let i = 0; i < 3; i++) all.push(() => i); print(all.map((f) => f()));`,
  ...Object.assign({}, ...TURNS),
  "a turn's record that is all that a function is given": `${LATER} function hold(r: { k: number }) { "cold"; return () => r.k; }
    for (let i = 0; i < 3; i++) { const r = { k: i }; all.push(hold(r)); } ${CALL_ALL}`,

  // Functions and paging
  "a function that is named like a global": `function save() { print("mine"); } const Bangle = 2; [0].forEach(() => save()); print(Bangle);`,
  "a function used before its line": `function f() { print(g()); function g() { return 1; } } f();`,
  "a function expression's own name": `const fact = function go(n: number): number { return n ? n * go(n - 1) : 1; }; print(fact(4));`,
  "helpers of a cold function": `function a(n: number): number { "ram"; return n ? a(n - 1) + 1 : 0; } function l() { "cold"; return () => a(3); } print(l()());`,
  "functions that are compared": `function idle() {} function busy() {} const all = [idle, busy];
    ${UNKNOWN} print(all[three & 1] === busy); print(all.indexOf(idle));`,
  "a list of functions": `${TABLE} for (let i = 0; i < t.length; i++) print(t[i]());`,
  "a list of functions, read past its end": `${TABLE} for (let i = 0; i < 3; i++) print(t[i] ? t[i]() : "none");`,
  "a list of functions that escapes": `${TABLE} print(t.map((f) => f()));`,
  "a list of functions that changes": `${TABLE} t[0] = t[1]; print(t[0]()); t.pop(); print(t.length);`,

  // Constants
  "a constant that is not finite": `const PERIOD = 0, RATE = 1000 / PERIOD; print(Math.min(RATE, 60)); print(isNaN(PERIOD / PERIOD));`,
  "a regular expression that keeps its place": `const DIGIT = /\\d/g; let n = 0; while (DIGIT.exec("a1b2") && n < 50) n++; print(n);`,
  "signs that would join": `${UNKNOWN} let n = three; print(n + +"4".slice(0)); print(n - -n); print(n++ + ++n); print(n-- - --n);`,

  // Espruino
  "a sum with a call that changes its target": `let a = 1; function f() { "cold"; a = 10; return 2; } a += f(); print(a);`,
  "an index that changes its array": `let a = [1, 2]; function f() { "cold"; a = [3, 4]; return 1; } print(a[f()]);`,
  "a comma in an index": `${UNKNOWN} let n = 0; const a = [5, 6, 7, 8]; print(a[(n++, three)]); print(n);`,
  "the value of a store in a typed array": `${UNKNOWN} const bytes = new Uint8Array(1); print((bytes[0] = three * 100)); print(bytes[0]);`,
  "a string that is lengthened while in use": `let s = "a".slice(0); function f() { "cold"; s += "b"; return "!"; } print(s + f()); print(s);`,
  "a variable declared in a branch not taken": `${UNKNOWN} function f() { "cold"; if (three > 5) { let x = 1; print(x++ + x); } let y; for (let i = 0; i < 2; i++) { let z; print(z); z = y = i; } print(y); } f();`,
  "a division after a count": `${UNKNOWN} let n = three * 2; function f() { "cold"; print(n++ / 3); } f();`,
  "a bare return at a function's end": `function f(list: number[]) { "cold"; for (const n of list) if (n) return; } f([1]); print(1);`,
  "a string straight after a skipped block": `const r = { radius: 1 }; try { print(0); } catch { print(2); } if ("radius" in r) print(1);`,
  "a test with in at the start of a loop": `const r = { radius: 1 }; for (let n = ("radius" in r) ? 2 : 0; n--; ) print(n);`,
  "a delete through a call": `const r: { a?: number } = { a: 1 }; function get() { "cold"; return r; } delete get().a; print(r.a);`,
  "a do...while in a skipped case": `${UNKNOWN} let n = 0; switch (three) { case 3: print(3); break; case 4: do print(n); while (++n < 2); } print(n);`,
  "an empty do...while": `let n = 0; do {} while (++n < 3); print(n);`,
};
