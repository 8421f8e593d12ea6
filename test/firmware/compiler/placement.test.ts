// Where the functions of a program lie, given how often each runs and how much RAM there is.
import { expect, test } from "vitest";
import { compileCounting } from "../../../firmware/compiler/compile";
import { buildProgram, linkProgram, NAMES, profileOf } from "./support/programs";

const AMPLE = { lasting: 1000, passing: 1000 };

/** One that calls itself is never inlined. */
const helper = (name, directive = "") =>
  `function ${name}(a: number): void { ${directive} if (a) ${name}(a - 1); print([a, a * 2, "${name}"]); }`;
const THREE = `declare const n: number; ${["often", "sometimes", "never"].map((name) => helper(name)).join("")}
  often(n); sometimes(n); never(n);`;

/** By name: "RAM", "flash" or "paged", or "in" and the function that defines it. */
function placesIn(source, runs, room = AMPLE) {
  const { code, paged } = buildProgram(source, { profile: profileOf(runs), room });
  const spans = Object.values(code).flatMap(({ spans }) => spans);
  const places = spans.map(({ func }) => {
    const host = paged.find(({ body }) => body.statements.some(({ value }) => value === func));
    const where = host ? `in ${host.name}` : paged.includes(func) ? "paged" : "flash";
    return [
      func.name,
      { place: func.inRam && where === "flash" ? "RAM" : where, why: func.reason },
    ];
  });
  return Object.fromEntries(places);
}
const only = (key, places, ...names) => names.map((name) => places[name][key]);

test("the more a function runs, the nearer to RAM it lies, and each says why", () => {
  const places = placesIn(THREE, { often: 100, sometimes: 5 });
  expect(only("place", places, "often", "sometimes", "never")).toEqual(["RAM", "flash", "paged"]);
  expect(only("why", places, "often", "sometimes", "never")).toEqual([
    "it runs 100x",
    "it runs 5x",
    "the profile never saw it run",
  ]);
});

test("where RAM is short, it goes to what gains most, and no more is taken than there is", () => {
  const runs = { often: 8, sometimes: 5, never: 3 };
  const names = Object.keys(runs);
  const keptWith = (lasting) =>
    only("place", placesIn(THREE, runs, { lasting, passing: 0 }), ...names).map(
      (place) => place !== "paged",
    );
  expect([0, 8, 15, 22].map(keptWith)).toEqual([
    [false, false, false],
    [true, false, false],
    [true, true, false],
    [true, true, true],
  ]);
  expect(placesIn(THREE, runs, { lasting: 8, passing: 0 }).sometimes.why).toBe(
    "it runs 5x, but RAM is short",
  );
});

test("each directive holds, whatever the profile says and however short RAM is", () => {
  const source = `declare const n: number; ${helper("quick", '"ram";')} ${helper("rare", '"cold";')} quick(n); rare(n);`;
  for (const room of [AMPLE, { lasting: 0, passing: 0 }]) {
    const places = placesIn(source, { rare: 1000 }, room);
    expect(only("place", places, "quick", "rare")).toEqual(["RAM", "paged"]);
    expect(only("why", places, "quick", "rare")).toEqual([
      'it is marked "ram"',
      'it is marked "cold"',
    ]);
  }
});

test("what only one seldom-run function hands out is defined there, with no directive", () => {
  const source = (more) => `declare const n: number; ${helper("step")}
    function rule(a: number): () => void { return a ? rule(a - 1) : () => step(n); }
    setInterval(rule(n), 1); ${more}`;
  const runs = { step: 6, "(in rule)": 6, rule: 0.1 };
  expect(placesIn(source(""), runs).step).toEqual({
    place: "in rule",
    why: "it runs 6x, and only rule leads to it",
  });
  expect(placesIn(source("step(1);"), runs).step.place).toBe("flash");
});

test("a counting build tells each call and each turn of a loop by its label", () => {
  const source = `function sum(list: number[]) { let all = 0; for (const each of list) all += each; return all; }
    [[1, 2], [3]].forEach((list) => sum(list)); [0].forEach(() => 0);`;
  const { code } = compileCounting(linkProgram(source), NAMES, "count");
  const counts = {};
  new Function("count", code[NAMES.program].text)(
    (label) => (counts[label] = (counts[label] ?? 0) + 1),
  );
  expect(counts).toEqual({
    "program.ts sum": 2,
    "program.ts sum, loop": 3,
    "program.ts (unnamed)": 2,
    "program.ts (unnamed) 2": 1,
  });
});
