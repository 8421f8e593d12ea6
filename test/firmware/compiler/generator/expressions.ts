// Random expressions of a given type. Numbers stay small and whole, strings short, and lists of
// length four, which keeps clear of what docs/typescript.md lists as different on Espruino.
import type { Scope, Type } from "./scope";

export const PRELUDE = `
interface Shape { width: number; weight: number; label: string; radius?: number; parent?: Shape }
type Step = (value: number) => number;
const enum Size { Small = 1, Large = 7 }
enum Word { Empty = "", Wide = "width" }
/** These are called once all else has run, long after the turn or the call that made them. */
const later: Step[] = [];
const counts: Record<string, number> = {};`;

/** The most that calling a Step costs. */
export const STEP_COST = 8;

const WORDS = ['""', '"a"', '"width"', '"it\'s"', '"7"', '"+-"', '"\\n"', '"\\x1b"'];
WORDS.push('"on"', '"010"', '"2 "', '"a1a"', "`tick`", "(Word.Wide as string)");

const PATTERNS = ["/a/", "/\\d+/", "/[a-i].t/i", "/7|w/"];
/** None of them makes a number much larger, or a fraction. */
const SCALINGS = ["*= -1", "/= -1", "%= 7", "<<= 0", ">>= 1", ">>>= 28"];

/** The checker rejects a comparison that it can see through, and a member of what it has ruled out. */
export const widened = (code: string, type: Type): string => `((${code}) as ${type})`;

export function value(scope: Scope, type: Type, depth: number): string {
  const { dice } = scope;
  const part = () => value(scope, type, depth - 1);
  const name = () => scope.find(type);
  if (depth <= 0) return (dice.chance(0.8) && name()) || constant(scope, type);
  return dice.oneOf([
    name,
    () => callOf(scope, type, depth),
    () => callOf(scope, type, depth),
    () => dice.chance(0.4) && `(${test(scope, depth - 1)} ? ${part()} : ${part()})`,
    () => dice.chance(0.2) && `(${change(scope, depth - 1)}, ${part()})`,
    () => {
      const target = dice.chance(0.3) && scope.find(type, true);
      return target && `(${target} = ${part()})`;
    },
    ...MAKERS[type](scope, depth - 1),
  ]);
}

function constant(scope: Scope, type: Type): string {
  const { dice } = scope;
  if (type === "string") return dice.pick(WORDS);
  if (type === "number")
    return dice.pick([
      "0",
      "1",
      "2",
      "3",
      "5",
      "(-4)",
      "17",
      "300",
      "1000",
      "(Size.Large as number)",
    ]);
  return MAKERS[type](scope, 0)[0]() as string;
}

export function callOf(scope: Scope, result: Type | "void", depth: number): string | false {
  const { dice } = scope;
  const callee = dice.pick(scope.callables.filter((each) => each.result === result));
  if (!callee || !scope.affords(callee.cost)) return false;
  const given = callee.params.slice(0, callee.params.length - dice.below(callee.optional + 1));
  return `${callee.name}(${given.map((type) => value(scope, type, depth - 1)).join(", ")})`;
}

/** Somewhere that a number can be stored. */
export function numberPlace(scope: Scope, depth: number): string {
  const { dice } = scope;
  const of = (type: Type) => widened(value(scope, type, dice.chance(0.8) ? 0 : depth), type);
  const index = () => (dice.chance(0.5) ? dice.below(4) : `${value(scope, "number", depth)} & 3`);
  return dice.oneOf([
    () => scope.find("number", true),
    () => scope.find("number", true),
    () => `${of("Shape")}.${dice.pick(["width", "weight"])}`,
    () => dice.chance(0.2) && `${of("Shape")}[${test(scope, depth)} ? "width" : "weight"]`,
    () => `${of(dice.pick(["number[]", "Uint8Array"] as const))}[${index()}]`,
  ]);
}

/** An expression that changes something, and gives a number. */
export function change(scope: Scope, depth: number): string {
  const { dice } = scope;
  const place = numberPlace(scope, depth - 1);
  const number = () => value(scope, "number", depth);
  return dice.oneOf([
    () => `${place} = ${number()}`,
    () => `${place} ${dice.pick(["+=", "-=", "^=", "|=", "&="])} ${number()} % 50`,
    () => dice.chance(0.4) && `${place} ${dice.pick(SCALINGS)}`,
    () => dice.chance(0.3) && `${place} ${dice.pick(["||=", "&&="])} ${number()}`,
    () => dice.pick([`${place}++`, `${place}--`, `++${place}`, `--${place}`]),
  ]);
}

export function test(scope: Scope, depth: number): string {
  const { dice } = scope;
  const of = (type: Type) => widened(value(scope, type, depth - 1), type);
  const same = (type: Type) => `${of(type)} ${dice.pick(["===", "!=="])} ${of(type)}`;
  return dice.oneOf([
    () => `(${of("number")} ${dice.pick(["<", "<=", ">", ">="])} ${of("number")})`,
    () => `(${same(dice.pick(["number", "number", "string", "Shape", "Step"] as const))})`,
    () => `${dice.pick(["!", "!!"])}(${of("number")} & 1)`,
    () => dice.chance(0.2) && `("radius" in ${of("Shape")})`,
    () =>
      dice.chance(0.5) &&
      dice.oneOf([
        () => `(${of("string")} ${dice.pick(["<", ">="])} ${of("string")})`,
        () => `(${of("string")} in counts)`,
        () => `${dice.pick(PATTERNS)}.test(${of("string")})`,
        () => `(${dice.pick(["true", "false"])} as boolean)`,
        () => `((${of("Shape")}.parent ?? null) === null)`,
        () => `(${of("Shape")}.radius === void ${of("number")})`,
      ]),
    () => depth > 0 && `!${test(scope, depth - 1)}`,
    () =>
      depth > 0 &&
      `(${test(scope, depth - 1)} ${dice.pick(["&&", "||"])} ${test(scope, depth - 1)})`,
  ]);
}

export function arrow(scope: Scope, depth: number): string {
  const inner = scope.closure("number");
  inner.indirect = false;
  // It may be called from anywhere, so it calls nothing.
  inner.callables = [];
  const param = inner.declare("number", true);
  const result = value(inner, "number", Math.min(depth, 2));
  // What is near is what a loop or a call has only just made.
  const near = scope.find("number") ?? "0";
  const name = scope.dice.fresh();
  return scope.dice.pick([
    `((${param}: number): number => ${result})`,
    `((${param}: number): number => ${near} + ${result} % 50)`,
    `((${param}: number): number => { return ${near} ^ ${result}; })`,
    `({ ${name}(${param}: number): number { return ${result}; } }).${name}`,
    `(function ${name}(${param}: number): number { return ${param} & 1 ? ${name}(${param} - 1) + 1 : ${result}; })`,
  ]);
}

type Makers = (scope: Scope, depth: number) => (() => string | false | undefined)[];

/** The first of each type's makers always gives something. */
const MAKERS: Record<Type, Makers> = {
  number(scope, depth) {
    const { dice } = scope;
    const of = (type: Type) => widened(value(scope, type, depth), type);
    const number = () => value(scope, "number", depth);
    const calls = (count: number) => scope.indirect && scope.affords(count * STEP_COST);
    return [
      () => `(${number()} ${dice.pick(["+", "-", "+ +", "- -"])} ${number()} % 50)`,
      () => `(${number()} ${dice.pick(["&", "|", "^"])} ${number()})`,
      () => `(${number()} * ${number()} % 997)`,
      () => dice.pick([`(${number()} / 3 | 0)`, `(${number()} >> 1)`, `(${number()} << 2 & 1023)`]),
      () => dice.pick([`(-${of("number")})`, `(~${number()})`, `(+${test(scope, depth)})`]),
      () => `Math.${dice.pick(["min", "max"])}(${number()}, ${number()})`,
      () => `((${number()} & 1) ${dice.pick(["&&", "||"])} ${number()})`,
      () => numberPlace(scope, depth),
      () => numberPlace(scope, depth),
      () => `(${change(scope, depth)})`,
      () =>
        `(${of("Shape")}.${dice.pick(["radius", "parent?.width", "parent?.radius"])} ?? ${number()})`,
      () => `${of(dice.pick(["string", "number[]"] as const))}.length`,
      () =>
        dice.oneOf([
          () => `(${number()} >>> 24)`,
          () => `(<number>(${number()} satisfies number))`,
          () => `(counts[${of("string")}] ?? ${number()})`,
          () => `(${of("Shape")}.parent?.["weight"] ?? ${number()})`,
          () =>
            `(${dice.pick(["Number", "+", "parseInt", "parseFloat"])}(${of("string")}) % 50 | 0)`,
          () => `${of("string")}.indexOf(${of("string")})`,
          () => `(${of("string")}.match(${dice.pick(PATTERNS)}g)?.length ?? -1)`,
          () => `${of("number[]")}.indexOf(${number()}, ${number()} % 5)`,
          () => `new ${dice.pick(["Int8Array", "Uint16Array"])}([${number()}])[0]`,
          () => calls(4) && `${of("number[]")}.slice().filter(${of("Step")}).length`,
        ]),
      () => calls(1) && `${of("Step")}(${number()})`,
      () => calls(1) && `([${of("Step")}, ${of("Step")}][${number()} & 3]?.(${number()}) ?? 9)`,
    ];
  },
  string(scope, depth) {
    const { dice } = scope;
    const of = (type: Type) => widened(value(scope, type, depth), type);
    return [
      () => `(${of("string")} + ${of(dice.pick(["string", "number"] as const))}).slice(0, 12)`,
      () => `\`<\${${of("number")}}\${${of("string")}}>\`.slice(0, 12)`,
      () => `${of("Shape")}.label`,
      () => `${of("number[]")}.join("/")`,
      () => `(typeof ${of(dice.pick(["number", "Step", "Shape"] as const))} as string)`,
      () => dice.chance(0.5) && `${of("string")}.split(${of("string")}).join("/").slice(0, 12)`,
      () => dice.chance(0.3) && `${of("string")}.replace(${dice.pick(PATTERNS)}, "x")`,
      () => dice.chance(0.1) && `Object.keys(${of("Shape")}).join()`,
    ];
  },
  Shape(scope, depth) {
    const of = (type: Type) => value(scope, type, depth);
    const radius = () => (scope.dice.chance(0.3) ? `, radius: ${of("number")}` : "");
    return [
      () =>
        widened(
          `{ width: ${of("number")}, weight: ${of("number")}, label: ${of("string")}${radius()} }`,
          "Shape",
        ),
      () => `(${widened(of("Shape"), "Shape")}.parent ?? ${of("Shape")})`,
      () =>
        `((weight: number): Shape => ({ [Word.Wide]: ${of("number")}, weight, "label": ${of("string")} }))(${of("number")})`,
    ];
  },
  "number[]": (scope, depth) => [
    () => `[${scope.dice.some(4, 4, () => value(scope, "number", depth)).join(", ")}]`,
    () =>
      scope.indirect &&
      scope.affords(4 * STEP_COST) &&
      `${value(scope, "number[]", depth)}.slice().map(${value(scope, "Step", depth)})`,
  ],
  Uint8Array: (scope, depth) => [() => `new Uint8Array(${value(scope, "number[]", depth)})`],
  Step: (scope, depth) => [() => arrow(scope, depth)],
};
