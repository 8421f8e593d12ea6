// A random program in the subset for devices. It prints as it goes, and at its end all that it holds.
import { seededRandom } from "../../../sim/board/random";
import { PRELUDE } from "./expressions";
import { Dice, Scope, type Name } from "./scope";
import { declaration, functionIn, statements } from "./statements";

function report({ name, type }: Name): string[] {
  if (type === "Shape")
    return ["width", "weight", "label", "radius"].map((key) => `${name}.${key}`);
  if (type === "Step") return [];
  return type === "number" || type === "string"
    ? [name]
    : [0, 1, 2, 3].map((at) => `${name}[${at}]`);
}

export function generateProgram(seed: number): string {
  const dice = new Dice(seededRandom(seed));
  const scope = new Scope(dice);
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
  const reports = scope.names.flatMap(report).map((code) => `print(${code});`);
  return [PRELUDE, ...variables, ...runs, ...reports, ...functions.reverse()].join("\n");
}
