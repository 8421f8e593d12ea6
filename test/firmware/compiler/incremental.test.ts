// The compiler does no work twice. That is counted, and not timed.
import { expect, test, vi } from "vitest";
import { Survey } from "../../../firmware/compiler/analysis/survey";
import { optimise } from "../../../firmware/compiler/optimise";
import { markSmallHelpers } from "../../../firmware/compiler/passes/inline";
import { link } from "../../../firmware/compiler/source/link";
import { generateProgram } from "./generator/program";
import { linkProgram, openToy, pathOf } from "./support/programs";

function optimised(source) {
  const { program } = linkProgram(source);
  const survey = new Survey(program);
  markSmallHelpers(program);
  // No field is dropped as unread.
  optimise(survey, new Set(["width", "weight", "label", "radius", "parent"]), "size");
  return survey;
}

const countsIn = (survey) =>
  survey.functions
    .flatMap(survey.declaredIn)
    .map(({ name, reads, writes, shared }) => [name, reads, writes, shared].join())
    .sort();

test("after the optimiser, the survey that was kept up is the same as a new one", () => {
  for (let seed = 0; seed < 15; seed++) {
    const survey = optimised(generateProgram(seed));
    expect(countsIn(survey), `seed ${seed}`).toEqual(countsIn(new Survey(survey.root)));
  }
});

test("a function that nothing changes is looked through once, however long the rest takes", () => {
  const chain = Array.from({ length: 12 }, (_, at) => `const c${at + 1} = c${at} + 1;`).join("");
  const looksWith = (count) => {
    const idle = Array.from({ length: count }, () => "setInterval(() => print(0), 1);");
    return optimised(`const c0 = 1; ${chain} setInterval(() => print(c12), 1); ${idle.join("")}`)
      .looks;
  };
  expect(looksWith(0)).toBeGreaterThan(12);
  expect(looksWith(50) - looksWith(0)).toBe(50);
});

test("programs of one project share its check, and a fault in one is no fault of another", () => {
  const modules = {
    "shared.ts": "export const one = 1;",
    "good.ts": 'import { one } from "./shared"; print(one);',
    "bad.ts": 'import { one } from "./shared"; print(one.missing);',
  };
  const project = openToy(modules);
  const linkOf = (name) => () => link(openToy(modules), { entry: pathOf(name) });
  const checked = vi.spyOn(project.checker, "getDiagnostics");
  expect(linkOf("bad.ts")).toThrow(/^bad.ts:1/);
  expect(linkOf("good.ts")).not.toThrow();
  expect(checked.mock.calls.map(([{ fileName }]) => fileName).sort()).toEqual(
    Object.keys(modules).map(pathOf).sort(),
  );
  expect(openToy({ ...modules, "shared.ts": "export const one = 2;" })).not.toBe(project);
});

test("an edit has a file checked again if it leads there, by an import or by a declaration", () => {
  const modules = (changes) => ({
    "size.ts": "export type Size = number;",
    "count.ts": "export const count = 1;",
    "given.d.ts": 'declare const size: import("./size").Size;',
    "apart.ts": "print(size * 2);",
    "program.ts": 'import "./apart"; import { count } from "./count"; print(count * 2);',
    ...changes,
  });
  linkProgram(modules());
  const edited = modules({ "count.ts": "export const count = 2;" });
  const checked = vi.spyOn(openToy(edited).checker, "getDiagnostics");
  linkProgram(edited);
  expect(checked.mock.calls.map(([{ fileName }]) => fileName)).toEqual(
    ["program.ts", "count.ts"].map(pathOf),
  );
  expect(() => linkProgram(modules({ "count.ts": 'export const count = "";' }))).toThrow(
    /^program/,
  );
  expect(() => linkProgram(modules({ "size.ts": "export type Size = string;" }))).toThrow(/^apart/);
});
