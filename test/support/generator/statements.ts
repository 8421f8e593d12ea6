// Random statements and functions.
import { callOf, change, numberPlace, STEP_COST, test, value, widened } from "./expressions";
import type { Callable, Scope, Type } from "./scope";

const TYPES: Type[] = [
  "number",
  "number",
  "number",
  "string",
  "Shape",
  "Shape",
  "number[]",
  "Uint8Array",
  "Step",
];
const TURNS = 3;

export function declaration(scope: Scope, type = scope.dice.pick(TYPES), depth = 2): string {
  const first = value(scope, type, depth);
  const mutable = scope.dice.chance(0.5);
  return `${mutable ? "let" : "const"} ${scope.declare(type, mutable)}: ${type} = ${first};`;
}

export function statements(scope: Scope, depth: number, most = 3): string {
  return scope.dice.some(1, most, () => statement(scope, depth)).join("\n");
}

const block = (scope: Scope, depth: number) => `{\n${statements(scope.inner(), depth)}\n}`;

export function statement(scope: Scope, depth: number): string {
  const nests = scope.affords(1) && depth > 0;
  return scope.dice.oneOf([
    ...plain(scope),
    ...patterns(scope),
    ...jumps(scope),
    ...(nests ? [...branches(scope, depth - 1), ...loops(scope, depth - 1)] : []),
    () => nests && !scope.loop && localFunction(scope, depth - 1),
  ]);
}

function plain(scope: Scope) {
  const { dice } = scope;
  const of = (type: Type, depth = 1) => widened(value(scope, type, depth), type);
  return [
    () => declaration(scope),
    () => declaration(scope),
    () => `${change(scope, 2)};`,
    () => `${change(scope, 2)};`,
    () => `print(${value(scope, "number", 3)});`,
    () => `print(${dice.chance(0.5) ? value(scope, "string", 2) : test(scope, 2)});`,
    () => {
      const call = callOf(scope, dice.pick(["void", "number"] as const), 2);
      return call && `${call};`;
    },
    () =>
      dice.oneOf([
        () => `${of("Shape")}.radius ${dice.pick(["=", "??="])} ${of("number", 2)};`,
        () => `delete ${of("Shape")}.radius;`,
        () => `${of("Shape")}.parent = ${of("Shape")};`,
        () =>
          `${scope.find("string", true) ?? `${of("Shape")}.label`} += ${of("string")}.charAt(0);`,
        () => {
          const list = scope.find("number[]");
          return list && `${list}.push(${widened(list, "number[]")}.shift()!);`;
        },
      ]),
  ];
}

function patterns(scope: Scope) {
  const { dice } = scope;
  const of = (type: Type) => value(scope, type, 1);
  const name = () => scope.declare("number", false);
  const place = () => numberPlace(scope, 0);
  return [
    () =>
      dice.oneOf([
        () => {
          const [shape, fallback] = [of("Shape"), of("number")];
          return `const { width: ${name()}, radius: ${name()} = ${fallback} }: Shape = ${shape};`;
        },
        () => {
          const list = of("number[]");
          return `const [${name()}, , ${name()}]: number[] = ${list};`;
        },
        () => {
          const [a, b] = [scope.find("number", true), scope.find("Shape")];
          return a && b && `[${a}, ${b}.width] = [${b}.width, ${a}];`;
        },
        () => `[${place()}, ${place()}] = ${of("number[]")};`,
        () => `({ weight: ${place()} } = ${of("Shape")});`,
      ]),
  ];
}

function jumps(scope: Scope) {
  const { dice, result, loop } = scope;
  const when = (jump: string) => `if (${test(scope, 1)}) ${jump};`;
  return [
    () => result && when(result === "void" ? "return" : `return ${value(scope, result, 1)}`),
    () => loop && when(loop === "for" && dice.chance(0.5) ? "break" : "continue"),
    () => dice.chance(0.1) && when('throw new Error("thrown")'),
  ];
}

function branches(scope: Scope, depth: number) {
  const { dice } = scope;
  const clause = (label: string) =>
    `${label}: ${block(scope, depth)} ${dice.chance(0.7) ? "break;" : ""}`;
  return [
    () => `if (${test(scope, 2)}) ${block(scope, depth)}`,
    () => `if (${test(scope, 2)}) ${block(scope, depth)} else ${block(scope, depth)}`,
    () =>
      dice.oneOf([
        () => `try ${block(scope, depth)} catch ${block(scope, depth)}`,
        () => {
          const subject = `${value(scope, "number", 1)} & 3`;
          return `switch (${subject}) {\n${["case 0", "case Size.Small", "default"].map(clause).join("\n")}\n}`;
        },
        () => {
          // An inner name hides an outer one.
          const [inner, outer] = [scope.inner(), scope.find("number")];
          return (
            outer &&
            `{\nlet ${inner.declare("number", true, outer)}: number = 6;\n${statements(inner, depth)}\n}`
          );
        },
      ]),
  ];
}

function loops(scope: Scope, depth: number) {
  const { dice } = scope;
  function loop(kind: "for" | "do", type: Type, write: (name: string, body: string) => string) {
    if (scope.turns > TURNS) return false;
    const inner = scope.inner({ loop: kind, turns: scope.turns * TURNS });
    const name = inner.declare(type, false);
    return write(name, statements(inner, depth));
  }
  const counter = dice.fresh();
  return [
    () =>
      loop(
        "for",
        "number",
        (i, body) => `for (let ${i} = 0; ${i} < ${TURNS}; ${i}++) {\n${body}\n}`,
      ),
    () =>
      scope.turns <= TURNS &&
      dice.oneOf([
        () =>
          loop(
            "for",
            "number",
            (item, body) => `for (const ${item} of ${value(scope, "number[]", 1)}) {\n${body}\n}`,
          ),
        () =>
          loop(
            "for",
            "string",
            (key, body) => `for (const ${key} in { width: 1, depth: 2 }) {\n${body}\n}`,
          ),
        () =>
          loop(
            "for",
            "number",
            (i, body) =>
              `let ${counter}: number = ${TURNS};\nwhile (${counter}--) {\nconst ${i}: number = ${counter};\n${body}\n}`,
          ),
        () =>
          loop(
            "do",
            "number",
            (i, body) =>
              `let ${counter}: number = 0;\ndo {\nconst ${i}: number = ${counter};\n${body}\n} while (++${counter} < ${TURNS});`,
          ),
      ]),
  ];
}

/** The text of a function after its name, and how to call it. */
export function functionIn(scope: Scope, depth: number, isStep = false): [string, Callable] {
  const { dice } = scope;
  const result = isStep ? "number" : dice.pick([...TYPES, "void", "void"] as const);
  const params = (isStep ? ["number"] : dice.some(0, 3, () => dice.pick(TYPES))) as Type[];
  const optional = +(!isStep && params.length > 0 && dice.chance(0.3));
  const inner = scope.closure(result);
  inner.isBody = true;
  if (isStep) Object.assign(inner, { indirect: false, callables: [] });
  const list = params.map((type, index) => {
    const fallback = index < params.length - optional ? "" : ` = ${value(inner, type, 0)}`;
    return `${inner.declare(type, true)}: ${type}${fallback}`;
  });
  const directive = dice.pick(["", "", "", "", '"ram";', '"cold";']);
  const isHelper = dice.chance(0.5);
  const body =
    isHelper && result !== "void" ? "" : statements(inner, isHelper ? 0 : depth, isHelper ? 1 : 4);
  const last = result === "void" ? "" : `return ${value(inner, result, isHelper ? 1 : 2)};`;
  const cost = isStep ? STEP_COST : inner.spent.cost + 1;
  return [
    `(${list.join(", ")}): ${result} {\n${directive}\n${body}\n${last}\n}`,
    { name: dice.fresh(), params, optional, result, cost },
  ];
}

function localFunction(scope: Scope, depth: number): string {
  const [text, callable] = functionIn(scope, depth);
  scope.callables.push(callable);
  return scope.isBody
    ? `function ${callable.name}${text}`
    : `const ${callable.name} = function ${text};`;
}
