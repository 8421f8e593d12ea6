// Programs that an optimiser could get wrong. Each must print what V8 prints for its source.
import { expect, test } from "vitest";
import { GENERATED, generateProgram } from "./generator/program";
import { buildProgram, optionsFor, runBuilt, runSource } from "./support/programs";
import { TRAPS } from "./support/traps";

test.each(Object.entries(TRAPS))("the build keeps the meaning of %s", (_name, source) => {
  const expected = runSource(source);
  expect(expected).not.toEqual([]);
  expect(runBuilt(buildProgram(source).files)).toEqual(expected);
});

test(`${GENERATED} generated programs keep their meaning, tokenised or not`, () => {
  for (let seed = 0; seed < GENERATED; seed++) {
    const source = generateProgram(seed);
    const { files } = buildProgram(source, optionsFor(seed, source));
    expect(runBuilt(files), `seed ${seed}:\n${Object.values(source).join("\n")}`).toEqual(
      runSource(source),
    );
  }
});

test("modules run in order, and may use one another's functions and names", () => {
  const { files } = buildProgram({
    "program.ts": `import * as counter from "./counter";
     import { count as seen, Way } from "./again";
     counter.add(Way.Left); print(seen); print(counter.count);`,
    "counter.ts": `import { twice } from "./again";
        export let count = 1;
        export function add(n: number) { count += twice(n); }
        print("counter");`,
    "again.ts": `export { count } from "./counter";
        export const enum Way { Left = 3 }
        export function twice(n: number) { return 2 * n; }
        print("again");`,
  });
  expect(runBuilt(files)).toEqual(["string again", "string counter", "number 7", "number 7"]);
});

test("paged code may be longer than 16-bit offsets can reach", () => {
  const pages = [0, 1, 2].map(
    (n) => `function f${n}() { "cold"; print("${String(n).repeat(30_000)}"); }`,
  );
  const source = `${pages.join("")} f0(); f1(); f2();`;
  for (const tokenise of [false, true])
    expect(runBuilt(buildProgram(source, { tokenise }).files)).toEqual(runSource(source));
});
