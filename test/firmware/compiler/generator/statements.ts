// Random statements and functions.
import { arrow, callOf, change, numberPlace, STEP_COST, test, value, widened } from "./expressions";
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
const THROWN = ['new Error("thrown")', 'new TypeError("wrong")', "7"];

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
  const loop = () => scope.turns <= TURNS && scope.dice.oneOf(loops(scope, depth - 1));
  return scope.dice.oneOf([
    ...plain(scope),
    ...patterns(scope),
    ...jumps(scope),
    ...(nests ? [...branches(scope, depth - 1), loop, loop, loop] : []),
    () => nests && localFunction(scope, depth - 1),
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
    () => scope.indirect && `later.push(${value(scope, "Step", 1)});`,
    () => `print(${dice.chance(0.5) ? value(scope, "string", 2) : test(scope, 2)});`,
    () => {
      const call = callOf(scope, dice.pick(["void", "number"] as const), 2);
      return call && `${call};`;
    },
    () =>
      dice.oneOf([
        () => `${of("Shape")}.radius ${dice.pick(["=", "??="])} ${of("number", 2)};`,
        () => `delete ${of("Shape")}.radius;`,
        () => `counts[${of("string")}] ${dice.pick(["=", "??=", "||="])} ${of("number")};`,
        () => `delete counts[${of("string")}];;`,
        () => {
          const [first, second] = [dice.fresh(), of("number")];
          return `let ${first}: number | undefined, ${scope.declare("number", true)}: number = ${second};\nprint(${first});\n${first} = 1;`;
        },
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
        () => {
          const [shape, fallback] = [of("Shape"), of("Shape")];
          return `const [{ parent: { weight: ${name()} } = ${fallback} }]: Shape[] = [${shape}];`;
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
    () => dice.chance(0.1) && when(`throw ${dice.pick(THROWN)}`),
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
          const [inner, error] = [scope.inner(), dice.fresh()];
          const body = `{\n${statements(scope.inner(), depth)}\nthrow ${dice.pick(THROWN)};\n}`;
          const word = `const ${inner.declare("string", false)}: string = ${error} instanceof Error ? ${error}.message : typeof ${error};`;
          return `try ${body} catch (${error}) {\n${word}\n${statements(inner, depth)}\n}`;
        },
        () => {
          const subject = widened(value(scope, "string", 1), "string");
          return `switch (${subject}) {\n${['case "a": case "on"', "case Word.Empty"].map(clause).join("\n")}\n}`;
        },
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

/** A variable that differs from turn to turn, and a closure over it that outlives the loop. */
function keptClosure(scope: Scope, item: string, type: Type): string {
  const mutable = scope.dice.chance(0.5);
  const first = type === "string" ? `${item}.charCodeAt(0)` : item;
  const name = scope.declare("number", mutable);
  return `${mutable ? "let" : "const"} ${name}: number = ${first};\nlater.push(${arrow(scope, 1)});`;
}

function loops(scope: Scope, depth: number) {
  const { dice } = scope;
  function loop(kind: "for" | "do", type: Type, write: (name: string, body: string) => string) {
    const inner = scope.inner({ loop: kind, turns: scope.turns * TURNS });
    const name = inner.declare(type, false);
    const kept = inner.indirect && dice.chance(0.6) ? [keptClosure(inner, name, type)] : [];
    return write(name, [...kept, statements(inner, depth)].join("\n"));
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
        "for",
        "number",
        (i, body) =>
          `let ${counter}: number = 0;\nfor (;;) {\nif (${counter} >= ${TURNS}) break;\nconst ${i}: number = ${counter}++;\n${body}\n}`,
      ),
    () =>
      loop(
        "for",
        "number",
        (i, body) =>
          `for (let ${counter} = ${TURNS}, ${i} = 5; ${counter}; ${counter}--, ${i} += 2) {\n${body}\n}`,
      ),
    () =>
      loop(
        "for",
        "number",
        (item, body) =>
          `for (const { width: ${item} } of [${dice.some(2, 2, () => value(scope, "Shape", 1)).join(", ")}]) {\n${body}\n}`,
      ),
    () =>
      loop(
        "do",
        "number",
        (i, body) =>
          `let ${counter}: number = 0;\ndo {\nconst ${i}: number = ${counter};\n${body}\n} while (++${counter} < ${TURNS});`,
      ),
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
    const isPattern = type === "Shape" && dice.chance(0.3);
    const name = inner.declare(isPattern ? "number" : type, true);
    return `${isPattern ? `{ weight: ${name} }` : name}: ${type}${fallback}`;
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
