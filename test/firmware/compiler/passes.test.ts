// Each pass has a program whose output shows that it ran.
import { describe, expect, test } from "vitest";
import { buildProgram, codeOf, NAMES, profileOf } from "./support/programs";

const { program: APP_NAME, paged: COLD_NAME, index: INDEX_NAME } = NAMES;
const toBinary = (bytes) => Buffer.from(bytes).toString("latin1");
const UNKNOWN = "declare const n: number;";
const built = (source) => codeOf(buildProgram(UNKNOWN + source));
/** The body of a program that has no paged code. */
const bodyOf = (source) => /^\(function\(\)\{(.*)\}\)\(\);$/.exec(built(source))?.[1];
const fileOf = (name, source) => buildProgram(UNKNOWN + source).code[name]?.text ?? "";

test.each([
  ["propagate", "const SIZE = 8; print(SIZE); print(SIZE);", "print(8),print(8)"],
  ["fold", 'print(2 * 3 + "px"); if (1 > 2) print(0);', 'print("6px")'],
  ["fold, a sum", "print([n + 0, 0 + n, n - 0, n + -8, n - -8]);", "print([n,n,n,n-8,n+8])"],
  ["fold, a choice", "print(n ? 4 : 4);", "print(4)"],
  ["prune", "let unread = 1; unread = 2; function unused() { print(0); } print(n);", "print(n)"],
  ["forward", "const half = n / 2; print(half);", "print(n/2)"],
  ["flatten", "const r = { a: n }; r.a++; print(r.a);", "var a;a=n,++a,print(a)"],
  ["lists", "const l = [4, 5]; print(l[n] + l.length + l[1]);", "print([4,5][n]+2+5)"],
  ["precompute", 'print([1, 2].map((i) => "#" + i).join(""));', 'print("#1#2")'],
  ["gaps", "print([1, false, 2].filter((item) => item));", "print([1,2])"],
  [
    "unroll",
    `type Listener = { hear?: (n: number) => void };
    const a: Listener = { hear: (x) => print(x) }, b: Listener = {}, c: Listener = { hear: () => print(7) };
    const all = [a, b, c]; for (const each of all) each.hear?.(n);`,
    "print(n),print(7)",
  ],
  [
    "a key with a colon needs no mend",
    "const r: Record<`a:${string}`, number> = {}; const k: `a:${string}` = `a:${n}`; print(r[k]);",
    'print({}["a:"+n])',
  ],
  [
    "fold, a table's field",
    "const r = { a: 4 }; print(r.a + [r, { a: 5 }][n].a);",
    "print(4+[{a:4},{a:5}][n].a)",
  ],
  ["unread", "print([{ a: 1, b: 2 }][n].a);", "print([{a:1}][n].a)"],
  ["compact, two nots", "if (!n || !(n % 2)) {} else print(1);", "n&&n%2&&print(1)"],
  ["compact", "if (n) print(1); else print(2);", "n?print(1):print(2)"],
  ["fold, truths", "print(n === 1 ? true : n > 4 ? true : false);", "print(n===1||n>4)"],
  ["fold, a test that is no truth", "print(n ? true : 4);", "print(n?!0:4)"],
  [
    "legalise",
    "const b = new Uint8Array(1); print((b[0] = n));",
    "var a,b;print((b=new Uint8Array(1),a=n,b[0]=a,a))",
  ],
])("%s", (_pass, source, expected) => {
  expect(bodyOf(source)).toBe(expected);
});

test("compact: a function does not end by returning undefined", () => {
  const source = `const done = (a: number) => { print(a); };
    function f(a: number) { "cold"; print(0); return done(a); } f(n); f(1);`;
  expect(fileOf(COLD_NAME, source)).not.toMatch(/return|undefined|void/);
});

test("arguments: one that every call gives alike is dropped", () => {
  const code = built(
    'function f(a: number, b: number) { "cold"; print(a + b); } f(n, 77); f(2, 77);',
  );
  expect(code).toContain("+77");
  expect(code).not.toContain(",77");
});

test("arrange: what a tick uses is declared first", () => {
  const source = `let busy = 11, hot = 22; print([busy++, busy++, busy++, busy++]);
    setInterval(() => { "ram"; print(hot++); }, 1);`;
  const [, first] = /var (\w+)/.exec(built(source));
  expect(built(source)).toContain(`${first}=22`);
});

test("names: the program's own are shortened", () => {
  const code = built(
    "const points = [{ across: n }]; for (const point of points) print(point.across);",
  );
  expect(code).not.toMatch(/point|across/);
});

test("names: one that the outside sees on one record is still shortened on another", () => {
  const code = built(
    "print({ across: n }); for (const point of [{ across: n }]) print(point.across++);",
  );
  expect(code.match(/across/g)).toHaveLength(1);
});

test("names: a record that is stored in a list that may be missing is still the program's own", () => {
  const source = `let kept: { across: number }[] | undefined;
    setInterval(() => { kept = n ? [] : undefined; }, 1);
    setInterval(() => print((kept![n] ||= { across: n }).across), 1);`;
  expect(built(source)).not.toContain("across");
});

test("tokens: paged code shrinks, and the program stays text", () => {
  const source = 'function f() { "cold"; for (let i = 0; i !== 3; i++) print(i); } f();';
  const [plain, small] = [false, true].map((tokenise) => buildProgram(source, { tokenise }).files);
  const firstFunction = (files) => files[INDEX_NAME][2];
  expect(firstFunction(small)).toBeLessThan(firstFunction(plain) * 0.8);
  expect(toBinary(small[APP_NAME])).toMatch(/^[ -~]+$/);
});

test("tokens: a function that stays resident is defined from the paged file too", () => {
  const source =
    'function tick() { "ram"; print("resident"); } function f() { "cold"; setInterval(tick, 1); } f(); f(); setTimeout(tick, 1);';
  const holders = (tokenise) => {
    const { files } = buildProgram(source, { tokenise });
    return [APP_NAME, COLD_NAME].filter((name) => toBinary(files[name]).includes("resident"));
  };
  expect([holders(false), holders(true)]).toEqual([[APP_NAME], [COLD_NAME]]);
});

test("tokens: the program's opening lies in the paged file, and its last step does not", () => {
  const source = 'function f() { "cold"; print("paged"); } print("opening"); f(); print("last");';
  const { files } = buildProgram(source, { tokenise: true });
  const holders = (word) =>
    [APP_NAME, COLD_NAME].filter((name) => toBinary(files[name]).includes(word));
  expect([holders("opening"), holders("last")]).toEqual([[COLD_NAME], [APP_NAME]]);
});

test("legalise: text is lengthened in place while no expression can be holding it", () => {
  const source = (use) =>
    `let out = ""; setInterval(() => { out += "ab"; }, 1); setInterval(() => { ${use} }, 1);`;
  const isInPlace = (use) => built(source(use)).includes('+="ab"');
  expect(["out && print(out);", "print([out, n]);"].map(isInPlace)).toEqual([true, false]);
});

test("legalise: a call's result goes straight into a field only if the field is always there", () => {
  const store = (type, more = "") =>
    built(`const all: { a${type}: number }[] = [{ a: n }]; function f() { "cold"; print(all); return n; }
      all[n].a = f(); ${more}`);
  const deletion = "const loose: { a?: number } = all[n]; delete loose.a;";
  const isDirect = (code) => /\.a=\w\(1\)\(\)/.test(code);
  expect([store(""), store("?"), store("", deletion)].map(isDirect)).toEqual([true, false, false]);
});

test("share: a build with RAM to spare keeps the built-ins that repeat or that a tick names", () => {
  const source = `${UNKNOWN} print([Math.min(n, 1), Math.min(n, 2), Math.max(n, 3)]);
    setInterval(() => { "ram"; print(Math.abs(n)); }, 1);`;
  const calledWith = (builtIns) =>
    codeOf(buildProgram(source, { builtIns })).match(/Math\.\w+(?=\()/g);
  expect(calledWith(false)).toEqual(["Math.min", "Math.min", "Math.max", "Math.abs"]);
  expect(calledWith(true)).toEqual(["Math.max"]);
});

test("share: a watch's own object is a built-in too", () => {
  const source = 'Bangle.on("lock"); Bangle.on("drag");';
  const namesWith = (builtIns) =>
    codeOf(buildProgram(source, { builtIns })).match(/Bangle/g).length;
  expect([false, true].map(namesWith)).toEqual([2, 1]);
});

test("in a crowded scope, functions are defined as variables", () => {
  const declarationsAmong = (count) => {
    const ticks = Array.from({ length: count }, (_, index) => "tick" + index);
    const source = ticks.map(
      (name) => `function ${name}() { "ram"; print(n); } setInterval(${name}, 1);`,
    );
    return built(source.join("")).match(/function \w+\(/g)?.length ?? 0;
  };
  expect([5, 30].map(declarationsAmong)).toEqual([5, 0]);
});

test("share: in a build for size, a long text that repeats is written once", () => {
  const source = `function f() { "cold"; ${'print("a text of some length");'.repeat(4)} } f(); f();`;
  const counts = ["speed", "size"].map(
    (favour) => codeOf(buildProgram(source, { favour })).match(/some length/g).length,
  );
  expect(counts).toEqual([4, 1]);
});

describe("inline", () => {
  const HELPERS = `const opposite = (way: number) => way ^ 2;
    function pack(cell: number, way: number) { return cell * 4 + way; }
    function behind(cell: number, way: number) { return pack(cell, opposite(way)); }`;

  test.each([
    ["at the top level", (call) => `print(${call("n", "1 + n")}); print(${call("1 - n", "n")});`],
    ...["", '"ram";', '"cold";'].map((directive) => [
      `in a branch, a loop and a closure of a function ${directive}`,
      (call) => `setInterval(function (a = n, b = n) { ${directive}
        while (a > ${call("a", "b")}) if (b) a = ${call("b", "a")};
        print(() => b && ${call("a", "b")}); }, 1);`,
    ]),
  ])("a small helper costs nothing %s", (_where, program) => {
    const named = program((cell, way) => `behind(${cell}, ${way})`);
    const spelt = program((cell, way) => `((${cell}) * 4 + ((${way}) ^ 2))`);
    expect(built(HELPERS + named)).toBe(built(spelt));
  });

  const LARGE =
    "function large(a: number) { print([a, a + 1, a + 2, a + 3, a + 4, a + 5, a + 6, a + 77]); }";

  test("a larger function is copied to where the profile says that it is called often", () => {
    const source = `${UNKNOWN} ${LARGE} function f(a: number) { "cold"; large(a); large(a); } f(n); f(1);`;
    const copiesWith = ([runs, favour]) =>
      codeOf(
        buildProgram(source, { profile: profileOf({ f: runs, large: 2 * runs }), favour }),
      ).match(/\+77/g).length;
    const cases = [
      [0, "speed"],
      [4, "speed"],
      [4, "size"],
      [100, "size"],
    ];
    expect(cases.map(copiesWith)).toEqual([1, 2, 1, 2]);
  });

  test("a helper stays out of a branch that a busy function seldom takes", () => {
    const source = `${UNKNOWN} function rare(a: number) { print([a, a + 1, a + 2, a + 77]); }
      function tick() { if (n) rare(n); } setInterval(tick, 1); rare(1); rare(2);`;
    const isCopiedWith = (rare) =>
      /if\(n\).*\+77/.test(
        codeOf(buildProgram(source, { profile: profileOf({ tick: 40, rare }) })),
      );
    expect([1, 30].map(isCopiedWith)).toEqual([false, true]);
  });

  test("a small helper that its own helpers have made large is called", () => {
    const source = `const twice = (a: number) => [a * 77, a + 1, a + 2, a + 3, a + 4];
      const often = (a: number) => print([twice(a), twice(a), twice(a), twice(a), twice(a)]);
      function f(a: number) { "cold"; often(a); often(a); } f(n); f(1);`;
    expect(built(source).match(/\*77/g)).toHaveLength(5);
  });

  test.each([
    ['"ram";', 2],
    ["", 1],
    ['"cold";', 1],
  ])('a small "ram" function is copied only to RAM: a caller marked %j', (directive, copies) => {
    const source = `function small() { "ram"; print(n + 77); } setInterval(small, 1);
      setInterval(() => { ${directive} small(); }, 1);`;
    expect(built(source).match(/\+77/g)).toHaveLength(copies);
  });

  test("a helper's kept value is not cleared before it is set", () => {
    const source = `declare function find(): { a: number } | undefined;
      const found = () => find()?.a;
      setInterval(() => { while (n) print(n > 1 && found()); }, 1);`;
    expect(built(source)).toContain("=find()");
    expect(built(source)).not.toContain("=void 0");
  });

  test("a larger function goes into its only caller", () => {
    const source = `${LARGE} function f(a: number) { "cold"; large(a); print(0); } f(n); f(1);`;
    expect(fileOf(COLD_NAME, source).match(/function/g)).toHaveLength(1);
  });

  test('a larger function goes into a "ram" function that calls it', () => {
    const source = `${LARGE} function f(a: number) { "ram"; large(a); } f(n); f(1); large(n); large(2);`;
    expect(fileOf(APP_NAME, source)).toMatch(/"ram";print\(\[.*\+77/);
  });
});

describe("place and page", () => {
  const helper = (name, mark, directive = "") =>
    `function ${name}(a: number): void { ${directive} if (a) ${name}(a - ${mark}); }`;
  const source = `${helper("resident", 11)} ${helper("paged", 22)} ${helper("rare", 33, '"cold";')} ${helper("own", 44)}
    function tick() { "ram"; resident(n); rare(n); }
    function rule() { "cold"; return () => { "ram"; own(n); }; }
    setInterval(tick, 1); setInterval(rule(), 1); paged(n);`;

  test('only what a "ram" function reaches is resident, short of a "cold" one', () => {
    expect(fileOf(APP_NAME, source).match(/-\d\d/g)).toEqual(["-11"]);
    expect(fileOf(COLD_NAME, source).match(/-\d\d/g).sort()).toEqual(["-22", "-33", "-44"]);
  });

  test('the helpers of a "cold" function\'s tick are defined inside it', () => {
    expect(fileOf(COLD_NAME, source)).toMatch(
      /\(function\(\)\{function \w\(\w\)\{[^}]*-44\)\}return/,
    );
  });

  test("a list of paged functions becomes a list of their numbers", () => {
    const list = `${helper("one", 1)} ${helper("two", 2)} const all = [one, two]; all[n](1); all[n + 1](2);`;
    expect(fileOf(APP_NAME, list)).toMatch(/\w\(\[1,2\]\[n\]\)\(1\)/);
  });
});

describe("tables", () => {
  const ROWS = 'const rows = [{ word: "one" }, { word: "two" }];';

  test("each row of a table is paged by itself", () => {
    const source = `${ROWS} print(rows[n].word); print(rows[n + 1].word);`;
    expect(fileOf(COLD_NAME, source)).toContain('({a:"one"})({a:"two"})');
    expect(fileOf(APP_NAME, source)).toMatch(/\w\(\[1,2\]\[n\]\)\.a/);
  });

  test("a list of words is written out at its one reader", () => {
    const source = 'const words = ["a", "b"]; function f() { "cold"; print(words[n]); } f();';
    expect(fileOf(COLD_NAME, source)).toContain('["a","b"][n]');
  });

  test('a table that a "ram" function reads stays in RAM', () => {
    const source = `${ROWS} setInterval(() => { "ram"; print(rows[n].word); }, 1);`;
    expect(fileOf(APP_NAME, source)).toContain('=[{a:"one"},{a:"two"}]');
  });
});

describe("no cliffs", () => {
  const GAME =
    "const game = { width: n, height: n }; setInterval(() => game.width++ + game.height++, 1);";

  test.each([
    ["a pattern", "const { width, height } = game; print(width * height);"],
    ["an alias", "const same = game; print(same.width * same.height);"],
    [
      "a pattern as a parameter",
      "function area({ width, height }: typeof game) { return width * height; } print(area(game));",
    ],
    [
      "an argument",
      'function area(of: typeof game) { "cold"; return of.width * of.height; } print(area(game)); print(area(game));',
    ],
    ["a quoted key", 'print(game["width"]);'],
  ])("a record stays flat through %s", (_how, use) => {
    const { wholeRecords } = buildProgram(UNKNOWN + GAME + use);
    expect([...wholeRecords]).toEqual([]);
  });

  test("a record that must stay whole is reported with the place that needs it", () => {
    const { wholeRecords } = buildProgram(`${UNKNOWN + GAME}\nprint(game);`);
    expect([...wholeRecords]).toMatchObject([[{ name: "game" }, { file: "program.ts", line: 2 }]]);
  });
});
