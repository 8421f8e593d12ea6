// A random program in the subset for devices. It prints as it goes, and at its end all that it holds.
import { seededRandom } from "../../../../sim/board/random";
import type { Modules } from "../support/programs";
import { PRELUDE } from "./expressions";
import { Dice, Scope, type Name } from "./scope";
import { declaration, functionIn, statements } from "./statements";

/** How many the tests build on V8. */
export const GENERATED = 120;

function report({ name, type }: Name): string[] {
  if (type === "Shape")
    return ["width", "weight", "label", "radius"].map((key) => `${name}.${key}`);
  if (type === "Step") return [];
  return type === "number" || type === "string"
    ? [name]
    : [0, 1, 2, 3].map((at) => `${name}[${at}]`);
}

/** A module with a variable and a function of its own, which `user` comes to know under other names. */
function libraryFor(user: Scope): string {
  const scope = new Scope(user.dice);
  const variable = scope.declare("number", true);
  const [text, callable] = functionIn(scope, 1, true);
  user.declare("number", false, "seen");
  user.callables.push({ ...callable, name: "library.act" });
  return `${PRELUDE}
export let ${variable}: number = 3;
export function ${callable.name}${text}
export { ${callable.name} as act, ${variable} as count };`;
}

const IMPORTS = `import * as library from "./library";
import { count as seen } from "./library";`;

export function generateProgram(seed: number): Modules {
  const dice = new Dice(seededRandom(seed));
  const scope = new Scope(dice);
  const library = libraryFor(scope);
  const variables = [
    ...(["number", "number", "Shape", "number[]", "Uint8Array"] as const).map((type) =>
      declaration(scope, type, 0),
    ),
    ...dice.some(0, 3, () => declaration(scope, undefined, 0)),
  ];
  // Each calls only earlier ones. They are written last and backwards, since a function is hoisted.
  const functions = dice.some(2, 7, (index) => {
    const isStep = index < 2 && dice.chance(0.6);
    const [text, callable] = functionIn(scope, 2, isStep);
    scope.callables.push(callable);
    if (isStep) scope.declare("Step", false, callable.name);
    return `function ${callable.name}${text}`;
  });
  const runs = dice.some(2, 4, () => {
    const body = statements(scope.inner({ spent: { cost: 0 } }), 2, 4);
    return `try {\n${body}\n} catch {\nprint("caught");\n}`;
  });
  const reports = [
    ...scope.names.flatMap(report).map((code) => `print(${code});`),
    ...scope.names
      .filter(({ type }) => type === "Step")
      .map(({ name }) => `later.unshift(${name});`),
    'for (const step of later.slice(0, 16)) try { print(step(2)); } catch { print("thrown"); }',
    "for (const key of Object.keys(counts).sort()) print(key + counts[key]);",
  ];
  const parts = [IMPORTS, PRELUDE, ...variables, ...runs, ...reports, ...functions.reverse()];
  return { "program.ts": parts.join("\n"), "library.ts": library };
}
